"""`/steigern` and `/punkte`: figures that get better."""
