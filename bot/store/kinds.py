"""The kinds of document that features keep. Loading, undo, export and erasure follow from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec import Struct

from bot import parts

D = TypeVar("D", bound=Struct)

SCOPES = ("guild", "owner", "table")


@dataclass(frozen=True)
class Kind(Generic[D]):
    """A feature's `stored` module holds one for each kind.

    The fields `guild`, `owner` and `table` of its shape say whose a document is: it is loaded
    for that server, user and table, and goes with each of them. With `table` it needs `guild`.
    If it has a `name`, undo keeps that unique among those that are loaded together.
    """

    name: str  # stored with every row
    shape: type[D]
    nouns: tuple[str, str]  # one and several, for the question before an erasure
    export_key: str  # in the file of `/daten export`
    export: Callable[[D], Mapping[str, object]]

    @property
    def scopes(self) -> list[str]:
        return [scope for scope in SCOPES if scope in self.shape.__struct_fields__]


@cache
def declared() -> dict[str, Kind[Any]]:
    found = (one for module in parts.modules("stored") for one in vars(module).values())
    return {one.name: one for one in found if isinstance(one, Kind)}
