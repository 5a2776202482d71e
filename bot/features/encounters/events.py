"""What happens to a GM's encounters."""

from rules.events import Event


class EncounterSaved(Event, frozen=True):
    name: str
    foes: int
    hidden: int  # of those
    replaced: bool


class EncounterDeleted(Event, frozen=True):
    name: str


class LastingLeftOut(Event, frozen=True):
    names: tuple[str, ...]
