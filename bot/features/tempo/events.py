"""How a figure is played, and whom it faces."""

from rules.events import Event
from rules.figure import Who


class PlayChanged(Event, frozen=True):
    who: Who
    auto_defence: bool
    by_hand: bool


class Assigned(Event, frozen=True):
    figures: tuple[Who, ...]
    opponent: Who
