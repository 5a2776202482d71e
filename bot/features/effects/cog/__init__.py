"""`/effekt` and `/schaden`."""
