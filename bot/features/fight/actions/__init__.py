"""Who may do what in a fight."""
