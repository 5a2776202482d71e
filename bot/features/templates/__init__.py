"""`/vorlage`: saved stat blocks for Gegner."""
