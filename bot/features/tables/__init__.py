"""`/tisch` and `/figur waehlen`: a channel's table, and who sits at it."""
