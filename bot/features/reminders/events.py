"""A reminder is an entry of the journal, so it is given once and outlives a restart."""

from rules.events import Event
from rules.figure import Who


class Reminded(Event, frozen=True):
    late: tuple[Who, ...]  # empty where nobody can act, and the fight waits for the GM
    waits: tuple[str, ...]  # the keys of all that have been reminded and were still open
    hours: int
    answers: bool  # to attacks; else it is a turn that is awaited


class StoodIn(Event, frozen=True):
    late: tuple[Who, ...]
