"""`/figur neu`: a new figure, from a stat block or step by step."""
