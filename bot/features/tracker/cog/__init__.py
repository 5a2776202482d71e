"""When and how a tracker is brought up to date."""
