"""A table's Zauberbuch, which gives the names of spells their numbers."""
