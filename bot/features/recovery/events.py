"""A rest, and what keeps a figure from it."""

from rules.care import DaysRested as DaysRested
from rules.events import Event
from rules.figure import Who


class StillFighting(Event, frozen=True):
    who: Who


class NotBandaged(Event, frozen=True):
    who: Who


class SleptUndressed(Event, frozen=True):
    """Wounds that a Verband would have healed overnight."""

    wounded: tuple[Who, ...]
