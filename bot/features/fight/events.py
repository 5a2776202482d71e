"""What happens to a fight beside its rules."""

from rules.events import Event
from rules.figure import Who


class PreparationDropped(Event, frozen=True):
    pass


class RunReleased(Event, frozen=True):
    by_hand: tuple[Who, ...] = ()


class RunsStopped(Event, frozen=True):
    stopped: bool
