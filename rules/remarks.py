"""What a reply must say about a sheet that was just read, so that nothing happens unsaid."""

from msgspec import Struct


class Change(Struct, frozen=True):
    """An attribute that had another value."""

    name: str  # spelt out
    old: int
    new: int


class Mean(Struct, frozen=True):
    """Points that were given as dice."""

    name: str
    dice: str
    value: int


class Doubt(Struct, frozen=True):
    """An entry that names a kind of weapon, such as `Schild +2`, but not which one."""

    name: str
    entry: str
    choices: tuple[str, ...]


class Remarks(Struct, frozen=True, omit_defaults=True):
    notes: tuple[str, ...] = ()  # what no rule plays
    means: tuple[Mean, ...] = ()
    changes: tuple[Change, ...] = ()
    doubts: tuple[Doubt, ...] = ()
