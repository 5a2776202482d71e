"""Time that the GM has let pass."""

from rules.events import Event


class TimePassed(Event, frozen=True):
    rounds: int
