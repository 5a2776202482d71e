"""`/probe`: the GM calls for a check."""
