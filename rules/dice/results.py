"""Holds a roll's result with every die and term, and compares dice with fair ones."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import Struct


class Term(Struct, frozen=True, gc=False, tag="term"):
    value: int
    name: str = ""


class Pool(Struct, frozen=True, tag="dice", omit_defaults=True):
    notation: str
    sides: int
    faces: tuple[int, ...]  # They stand in the order rolled.
    total: int
    entered: int = 0  # So many of the first faces came from real dice.
    dropped: tuple[int, ...] = ()  # These are positions in `faces`.
    counted: bool = False  # The total is a number of successes.


class Roll(Struct, frozen=True, gc=False, omit_defaults=True):
    total: int
    parts: tuple[Pool | Term | str, ...] = ()  # This is the expression as written; a str is a sign.
    terms: tuple[Term, ...] = ()  # A rule has added these.
    rounded: bool = False  # A division left a rest, so the total was rounded down.

    def plus(self, *terms: Term) -> "Roll":
        """Returns this roll with the terms that are not 0 added."""
        total, added = self.total, self.terms
        for term in terms:
            if term.value:
                total += term.value
                added += (term,)
        return Roll(total, self.parts, added, self.rounded)

    @property
    def pools(self) -> list[Pool]:
        return [part for part in self.parts if isinstance(part, Pool)]


@dataclass
class SameDice:
    """Sums up the faces of all dice with the same number of sides."""

    count: int = 0
    total: int = 0
    lowest: int = 0
    highest: int = 0


class Tally:
    def __init__(self) -> None:
        self.kinds: dict[int, SameDice] = defaultdict(SameDice)  # by sides

    def add(self, pool: Pool) -> None:
        """Counts every random face, kept or dropped, but none that was entered by hand."""
        if (faces := pool.faces[pool.entered :]) and pool.sides > 1:
            kind = self.kinds[pool.sides]
            kind.count += len(faces)
            kind.total += sum(faces)
            kind.lowest += faces.count(1)
            kind.highest += faces.count(pool.sides)

    @property
    def count(self) -> int:
        return sum(kind.count for kind in self.kinds.values())

    @property
    def deviation(self) -> float:
        """Returns the standard deviations above what is expected. Each die weighs the same."""
        return sum(self._deviations()) / math.sqrt(self.count)

    def _deviations(self) -> Iterable[float]:
        for sides, kind in self.kinds.items():
            yield (kind.total - kind.count * expected(sides)) / math.sqrt((sides**2 - 1) / 12)


def expected(sides: int) -> float:
    return (sides + 1) / 2
