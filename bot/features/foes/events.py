"""Gegner that have come into a scene."""

from rules.events import Event
from rules.figure import Who


class FoesAdded(Event, frozen=True):
    foes: tuple[Who, ...]
    prepared: bool
    hidden: bool
