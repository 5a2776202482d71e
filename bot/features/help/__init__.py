"""`/hilfe`: the next step, and short pages on each topic."""
