"""`/chance` and `/kampf prognose`: exact odds, and sampled fights."""
