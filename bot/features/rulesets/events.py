"""A change of a table's rules."""

from typing import Any

from rules.events import Event


class RulesChanged(Event, frozen=True):
    changes: tuple[tuple[str, Any, Any], ...]  # key, old value, new value
    preset: str = ""  # if that has changed too
    new_groups: tuple[str, ...] = ()  # of weapons; one may be a slip
