"""What a roll gave, with every die and term."""

from msgspec import Struct


class Term(Struct, frozen=True, tag="term"):
    value: int
    name: str = ""


class Pool(Struct, frozen=True, tag="dice", omit_defaults=True):
    notation: str
    sides: int
    faces: tuple[int, ...]  # in the order rolled
    total: int
    entered: int = 0  # this many of the first faces came from real dice
    dropped: tuple[int, ...] = ()  # positions in `faces`
    counted: bool = False  # the total is a number of successes


class Roll(Struct, frozen=True, omit_defaults=True):
    total: int
    parts: tuple[Pool | Term | str, ...] = ()  # the expression as written; a str is a sign
    terms: tuple[Term, ...] = ()  # what a rule added to it
    rounded: bool = False  # down, because a division left a rest

    def plus(self, *terms: Term) -> "Roll":
        """This roll with the terms that are not 0 added."""
        total, added = self.total, self.terms
        for term in terms:
            if term.value:
                total += term.value
                added += (term,)
        return Roll(total, self.parts, added, self.rounded)

    @property
    def pools(self) -> list[Pool]:
        return [part for part in self.parts if isinstance(part, Pool)]
