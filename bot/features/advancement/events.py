"""What follows an award."""

from rules.events import Event


class PointsToSpend(Event, frozen=True):
    """Somebody can afford a level now."""
