"""`/kampf gegner`: bringing Gegner into a scene."""
