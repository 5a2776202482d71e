"""A roll, and what becomes of a secret one."""

from rules.events import Event
from rules.figure import Who
from rules.game import Check


class Rolled(Event, frozen=True):
    user_name: str
    expression: str
    checks: tuple[Check, ...]
    label: str = ""
    who: Who | None = None


class RolledInSecret(Event, frozen=True):
    user_name: str
    blind: bool


class RollShown(Event, frozen=True):
    roll: Rolled
