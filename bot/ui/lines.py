"""Defines the types of line in which an event is told.

Most are a string, or a list with a string for each line. One that a card folds, pairs or drops says
so by its type, so that nobody has to take its text apart. `as_lines` gives any of them as Markdown.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, TypeAlias

from msgspec import Struct

from bot.ui.text import bold, listed, named, small
from rules.model import bands
from rules.model.figure import Who
from rules.model.scene import BlowId

_SHORT_NAME = 12


def all_named(figures: Iterable[Who]) -> str:
    return listed(map(bold, banded(figures)))


def called(who: Who, among: Iterable[Who]) -> str:
    """Shortens a hero's long name for a button, to its first word that no other name has."""
    if who.foe or len(who.name) <= _SHORT_NAME or bands.split(who.name)[1] is not None:
        return who.name
    others = (other for other in among if other.id != who.id and not other.hidden)
    taken = {word for other in others for word in other.name.split()}
    words = (word for word in who.name.split() if word not in taken and not word.islower())
    return next((word for word in words if len(word) > 3), who.name)


def cast_on(caster: Who, targets: Sequence[Who]) -> str:
    """Returns a phrase such as ` auf sich und Ork 1–3`, or nothing without targets."""
    others = map(bold, banded(who for who in targets if who.id != caster.id))
    names = listed([*("sich" for who in targets if who.id == caster.id), *others])
    return names and f" auf {names}"


def banded(figures: Iterable[Who]) -> Iterator[str]:
    """Joins neighbours of one kind into one name, such as `Ork 7, 1–3`."""
    names = [bands.split(who.name) if who.foe else (who.name, None) for who in figures]
    for (kind, is_numbered), alike in groupby(names, lambda name: (name[0], name[1] is not None)):
        yield f"{kind} {ranges(number or 0 for _, number in alike)}" if is_numbered else kind


def ranges(numbers: Iterable[int]) -> str:
    """Writes numbers as `1–4, 7`, in the order given."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(f"{r[0]}–{r[-1]}" if r[2:] else ", ".join(map(str, r)) for r in runs)


def by_number(who: Who) -> tuple[str, int]:
    """Returns a sort key by which Ork 10 follows Ork 9."""
    kind, number = bands.split(who.name)
    return kind, number or 0


class AttackLine(Struct, frozen=True):
    who: Who
    target: Who
    blow: BlowId | None
    total: int  # An answer has to beat this.
    damage: int | None  # A miss has None.
    sums: Sequence[str]
    is_critical: bool = False

    def outcome(self) -> str:
        who, target = named(self.who), named(self.target)
        if self.damage is not None:
            how = " kritisch" if self.is_critical else ""
            return f"⚔️ {who} greift {target}{how} an: {self.damage} Schaden"
        words = f"💢 {who} patzt gegen" if self.is_critical else f"💨 {who} verfehlt"
        return f"{words} {target}"

    def lines(self) -> list[str]:
        return [self.outcome(), small(" · ".join(self.sums))]


class AnswerLine(Struct, frozen=True):
    """Tells any answer to an attack, whether it succeeds or fails."""

    who: Who
    blow: BlowId | None
    is_hit: bool
    loss: str  # This reads like "2 LP", and is empty if the loss is nothing or secret.
    sums: Sequence[str]
    words: str = ""  # The answer to a spell words its own outcome.
    remarks: Sequence[str] = ()

    def answers(self, attack: AttackLine) -> bool:
        """Events that were stored before 2.0.0 name no blow, so they are told unpaired."""
        return self.blow is not None and self.blow == attack.blow

    def outcome(self, attack: AttackLine | None = None, is_down: bool = False) -> str:
        sign, who = "💀" if is_down else "💥" if self.is_hit else "🛡️", named(self.who)
        if attack is None:
            words = self.words or f"{who} {'wird getroffen' if self.is_hit else 'wehrt ab'}"
        elif is_down:
            words = f"{named(attack.who)} streckt {who} nieder"
        elif self.is_hit:
            words = f"{named(attack.who)} trifft {who}{' kritisch' * attack.is_critical}"
        else:
            words = f"{who} wehrt {named(attack.who)} ab"
        return f"{sign} {words}" + (f": **−{self.loss}**" if self.loss else "")

    def lines(self) -> list[str]:
        return [self.outcome(), *map(small, filter(None, [" · ".join(self.sums), *self.remarks]))]


class Line(Struct, frozen=True):
    """Holds a text that a card shortens, or shows only for a while."""

    text: str | list[str] = ""
    remarks: Sequence[str] = ()  # A card shows this small print only once.
    until: Literal["answer", "next_move"] | None = None  # This takes the line off a card.
    is_undo: bool = False  # The text itself says that something was taken back.

    def lines(self) -> list[str]:
        return [*as_lines(self.text), *map(small, self.remarks)]


class Sentence(Struct, frozen=True):
    """Says something of one figure. A card says it once for all Gegner of which it holds."""

    who: Who
    verb: tuple[str, str] | None  # The pair is singular and plural. None writes a colon.
    rest: str

    def about(self, figures: Sequence[Who]) -> str:
        is_plural = len(figures) > 1
        names = all_named(figures) if is_plural else named(self.who)
        verb = f" {self.verb[is_plural]}" if self.verb else ":"
        return f"{names}{verb} {self.rest}"

    def lines(self) -> list[str]:
        return [self.about([self.who])]


IS, LOSES, GAINS = ("ist", "sind"), ("verliert", "verlieren je"), ("erhält", "erhalten je")

AnyLine: TypeAlias = str | list[str] | Line | Sentence | AttackLine | AnswerLine


def as_lines(found: AnyLine) -> list[str]:
    """Empty lines are left out."""
    if isinstance(found, str):
        return [found] if found else []
    return list(filter(None, found)) if isinstance(found, list) else found.lines()
