"""`/figur`: showing, changing and deleting figures."""
