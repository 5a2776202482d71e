"""A fight that begins with one side only."""

from rules.events import Event


class NoFoesInSight(Event, frozen=True):
    pass
