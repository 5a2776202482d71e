"""`/effekt` and `/schaden`: the GM's own hand."""
