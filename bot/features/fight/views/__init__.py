"""A fight's next step, and the fight at a glance."""
