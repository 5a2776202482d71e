"""After a fight: who dealt and took what, and the next steps."""
