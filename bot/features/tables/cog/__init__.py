"""`/tisch` and `/figur waehlen`."""
