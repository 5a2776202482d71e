"""`/chance` and `/kampf prognose`."""
