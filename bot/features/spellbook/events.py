"""What happens to a table's Zauberbuch."""

from rules.events import Event


class SpellEntered(Event, frozen=True):
    name: str
    terms: str  # those that hold now; empty where the spell is gone
    reset: bool = False


class SpellsImported(Event, frozen=True):
    added: int
    changed: int
    unchanged: int
    asked: int  # of the file's, those whose cost is asked at the casting
    without_cost: tuple[str, ...]
    left_out: tuple[str, ...]
