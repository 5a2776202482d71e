"""Reading and changing a Zauberbuch."""
