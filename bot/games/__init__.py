"""Each game's words and forms."""
