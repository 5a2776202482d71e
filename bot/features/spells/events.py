"""What the spells' forms write into the journal."""

from rules.events import Event
from rules.figure import Who


class SpellNoted(Event, frozen=True):
    who: Who
    spell: str
    on_sheet: bool = False  # else in the table's Zauberbuch
    too_late: bool = False  # for the casting that it was entered for
    uncast: bool = False  # its cost has to be asked for first
