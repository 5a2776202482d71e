"""A check that the GM calls for, and a roll that Schicksalsgunst repeats.

They are all that a card is drawn from.
"""

from bot.features.dice.events import Result
from rules.events import Event
from rules.figure import Who
from rules.game import Check


class CheckCalled(Event, frozen=True):
    expression: str
    called: tuple[Who, ...]
    label: str = ""
    against: str | None = None
    blind: bool = False
    rival: Who | None = None  # with no name where that is a secret, or was not given


class RivalRolled(Event, frozen=True):
    who: Who
    check: Check


class CallAnswered(Event, frozen=True):
    call: int
    expression: str
    results: tuple[Result, ...]


class AnsweredBlind(Event, frozen=True):
    figures: tuple[Who, ...]


class RollRepeated(Event, frozen=True):
    who: Who
    result: Result | None = None  # of a mere check; a deed tells its own
    call: int = 0
