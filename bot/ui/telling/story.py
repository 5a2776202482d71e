"""Tells events for the table: the outcome first, sums in small print, and like events folded.

The log tells the same events one by one, with `told_lines`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias, cast

from msgspec.structs import replace

from bot.ui.lines import (
    AnswerLine,
    AnyLine,
    AttackLine,
    Line,
    Sentence,
    all_named,
    as_lines,
    banded,
    by_number,
)
from bot.ui.message import Accent
from bot.ui.sheets import UNHURT, condition
from bot.ui.text import SmallPrint, dotted, escape, small, struck, unbroken
from bot.ui.viewer import Viewer
from bot.ui.wording import entered, kept_line
from rules.fight.ground import Moved
from rules.fight.moves import Waited
from rules.model import bands
from rules.model.events import Event, InitiativeRolled, RoundStarted, Status, Survived, TurnStarted
from rules.model.figure import Who

# A card takes the colour of the gravest thing on it.
_GRAVITY = (Accent.PLAIN, Accent.INFO, Accent.WARNING, Accent.GOOD, Accent.BAD, Accent.GRAVE)
_ROOMY = 2  # A phone shows so many attacks with their sums, and the buttons.
SMALL_LINE = 34  # A card on a phone is sure to hold so many characters of small print.


@dataclass(frozen=True)
class Part:
    """Holds the events that one command or tap has caused."""

    ticket: int
    actor: int
    events: Sequence[Event]
    is_undone: bool = False


class Story(NamedTuple):
    lines: list[str]
    accent: Accent | None  # None means that nobody was attacked.

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


@dataclass(eq=False)
class _Exchange:
    attack: AttackLine | None
    answer: AnswerLine | None = None
    threat: Sequence[str] = ()  # This shows what the attack would bring, until it is answered.
    notes: list[str] = field(default_factory=list)  # These tell what the hit brought with it.
    state: Sequence[str] = ()
    is_down: bool = False
    is_brief: bool = False
    is_apart = True  # An empty line separates two blocks that stand apart.

    @property
    def accent(self) -> Accent:
        if self.answer is None:
            return Accent.WARNING
        if self.is_down:
            return Accent.GRAVE
        if not self.answer.is_hit:
            return Accent.INFO
        return Accent.GOOD if self.answer.who.foe else Accent.BAD

    def is_answered_by(self, who: Who | None) -> bool:
        return bool(who and self.answer and self.answer.who.id == who.id)

    def lines(self) -> list[str]:
        attack, answer = self.attack, self.answer
        rolled = [one for one in (attack, answer) if one and one.sums and not self.is_brief]
        sums = [small(dotted(one.sums, SMALL_LINE)) for one in rolled]
        if answer:
            return [unbroken(answer.outcome(attack, self.is_down)), *self.state, *sums, *self.notes]
        assert attack
        return [unbroken(attack.outcome()), *sums, *self.threat]


@dataclass(eq=False)
class _Misses:
    attacks: list[AttackLine]
    accent = Accent.PLAIN
    is_apart = True

    def lines(self) -> list[str]:
        attacks = sorted(self.attacks, key=lambda attack: by_number(attack.who))
        first, missing = attacks[0], {attack.who.id: attack.who for attack in attacks}.values()
        verb = "verfehlen" if len(missing) > 1 else f"verfehlt {len(attacks)}-mal"
        outcome = f"💨 {all_named(missing)} {verb}" if attacks[1:] else first.outcome()
        if first.who.foe and attacks[1:]:
            sums = f"Angriff {', '.join(str(attack.total) for attack in attacks)}"
        else:
            sums = " · ".join(words for attack in attacks for words in attack.sums)
        return [unbroken(outcome), small(unbroken(sums))]


@dataclass(eq=False)
class _TurnOrder:
    first_roll: list[str]
    figures: list[Who] = field(default_factory=list)  # Those who are down are left out.
    rolls: int = 0
    is_apart = False

    def lines(self) -> list[str]:
        if self.rolls == 1:  # One figure has joined, and the tracker shows its place.
            return self.first_roll
        if not self.figures[1:]:
            return []
        return [small(f"Reihenfolge: {unbroken(' › '.join(map(escape, banded(self.figures))))}")]


@dataclass(eq=False)
class _Plain:
    text: list[str]
    is_apart: bool = False

    def lines(self) -> list[str]:
        return self.text


@dataclass(eq=False)
class _Alike:
    """Holds one sentence that is true of several Gegner."""

    sentence: Sentence
    figures: list[Who]
    is_apart = False

    def lines(self) -> list[str]:
        return [self.sentence.about(self.figures)]


_Block: TypeAlias = _Exchange | _Misses | _TurnOrder | _Plain | _Alike


def story(parts: Iterable[Part], viewer: Viewer, is_past: bool = False) -> Story:
    """Tells the parts. With `is_past`, omits the turn line unless the card would be empty."""
    teller = _Teller(viewer)
    for part in parts:
        teller.add(part)
    if is_past and any(any(b.lines()) for b in teller.blocks if b is not teller.turn):
        teller.end_turn_line()
    if not is_past and len(teller.exchanges) > _ROOMY:
        teller.put_open_attacks_last()
    lines: list[str] = []
    was_apart = False
    for block in teller.blocks:
        if texts := list(filter(None, block.lines())):
            lines += [""] * (block.is_apart and was_apart) + texts
            was_apart |= block.is_apart
    accents = [block.accent for block in teller.blocks if isinstance(block, _Exchange | _Misses)]
    return Story(lines, max(accents, key=_GRAVITY.index, default=None))


def gist(part: Part, viewer: Viewer) -> list[str]:
    """Returns a part's lines without the small print."""
    lines = story([Part(part.ticket, part.actor, part.events)], viewer, is_past=True).lines
    return [words for words in lines if words and not isinstance(words, SmallPrint)]


class _Teller:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.blocks: list[_Block] = []
        self.exchanges: list[_Exchange] = []  # These are the exchanges among the blocks.
        self.turn: _Plain | None = None  # This line says who is up, until that figure acts.
        self.misses: _Misses | None = None  # The next miss may join these.
        self.answered: _Exchange | None = None  # The next events may still belong to this.
        self.alike: dict[object, _Alike] = {}  # The next sentence may join one of these.
        self.remarks: set[str] = set()  # These remarks have been made.

    def add(self, part: Part) -> None:
        events = [event for event in part.events if self.viewer.reads(event, part.actor)]
        events = _with_bands_summed(events, self.viewer)
        lines = [kept_line(event, self.viewer) for event in events]
        if part.is_undone:
            self._strike(part, any(isinstance(one, Line) and one.is_undo for one in lines))
            return
        self.end_turn_line()  # The prompt under a later step says whose turn it still is.
        note = _Plain(as_lines(entered(events, self.viewer)))
        is_fought = any(isinstance(one, AttackLine | AnswerLine) for one in lines)
        if not is_fought:
            self.blocks.append(note)
        self.answered, self.alike = None, {}
        for event, found in zip(events, lines, strict=True):
            self._tell(event, found)
        if is_fought and note.text:
            self.blocks.insert(len(self.blocks) - (self.blocks[-1] is self.turn), note)

    def end_turn_line(self) -> None:
        if self.turn:
            self.blocks.remove(self.turn)
            self.turn = None

    def put_open_attacks_last(self) -> None:
        """On a tall card they stand by their buttons, and their sums come with the answer."""
        for one in self.exchanges:
            if one.attack and one.attack.who.foe and not one.answer:
                one.is_brief = True
                self.blocks.remove(one)
                self.blocks.append(one)

    def _strike(self, part: Part, is_undo: bool) -> None:
        if lines := gist(part, self.viewer):
            heading = [] if is_undo else [small("↩️ Zurückgenommen")]
            self.blocks.append(_Plain([*heading, *map(struck, lines)]))

    def _tell(self, event: Event, found: AnyLine) -> None:
        if isinstance(event, Moved | Waited):  # Like an attack, a move shows whose turn it was.
            self.end_turn_line()
        match found:
            case AttackLine():
                self._attack(found)
            case AnswerLine():
                self._answer(found)
            case Line(until="answer") if self.exchanges:
                self.exchanges[-1].threat = found.lines()
            case Line(until="next_move"):
                self._turn_line(found.lines())
            case Line():
                self._other(event, Line(found.text, self._unsaid(found.remarks)))
            case _:
                self._other(event, found)

    def _unsaid(self, remarks: Sequence[str]) -> list[str]:
        """Returns the remarks that are new to this story, and counts them as made."""
        new = [remark for remark in remarks if remark not in self.remarks]
        self.remarks.update(new)
        return new

    def _turn_line(self, text: list[str]) -> None:
        self.end_turn_line()
        last = self.blocks[-1] if self.blocks else None
        self.turn, self.answered = _Plain(text, isinstance(last, _Exchange | _Misses)), None
        self.blocks.append(self.turn)

    def _attack(self, attack: AttackLine) -> None:
        self.end_turn_line()
        self.answered = None
        if attack.damage is not None:
            self._exchange(attack)
        elif attack.is_critical:
            self.blocks.append(_Misses([attack]))
        elif self.misses and _side(self.misses.attacks[0].who) == _side(attack.who):
            self.misses.attacks.append(attack)
        else:
            self.misses = _Misses([attack])
            self.blocks.append(self.misses)

    def _answer(self, answer: AnswerLine) -> None:
        """Pairs an answer with the latest fitting attack, since a settled blow's id is reused."""
        for exchange in reversed(self.exchanges):
            if exchange.attack and not exchange.answer and answer.answers(exchange.attack):
                break
        else:
            exchange = self._exchange(None)
        exchange.answer, self.answered = answer, exchange
        exchange.notes += map(small, self._unsaid(answer.remarks))

    def _exchange(self, attack: AttackLine | None) -> _Exchange:
        self.blocks.append(exchange := _Exchange(attack))
        self.exchanges.append(exchange)
        return exchange

    def _other(self, event: Event, found: AnyLine) -> None:
        if not (text := as_lines(found)):
            return
        who, last = getattr(event, "who", None), self.blocks[-1] if self.blocks else None
        if isinstance(event, TurnStarted):
            self._turn_line(text)
            self.misses = self.misses if event.who.foe else None
        elif isinstance(event, RoundStarted):
            self.blocks.append(_Plain(text, any(block.is_apart for block in self.blocks)))
            self.misses = self.answered = None
        elif isinstance(event, InitiativeRolled):
            rolling = [who for who in (event.who, *event.sharing) if who.id not in event.down]
            if not isinstance(last, _TurnOrder):
                self.blocks.append(last := _TurnOrder(text))
            last.figures += rolling
            last.rolls += 1 + len(event.sharing)
        elif self.answered and self.answered.is_answered_by(who):
            self._after_answer(self.answered, event, text)
        elif isinstance(found, Sentence) and found.who.foe:
            self._fold(found)
        else:
            self.blocks.append(_Plain(text))

    def _after_answer(self, exchange: _Exchange, event: Event, text: list[str]) -> None:
        """Adds an event to an exchange. A figure's state ends it, and shows under the latest."""
        if not isinstance(event, Status):
            exchange.notes += text
            return
        for earlier in self.exchanges:
            if earlier.is_answered_by(event.who):
                earlier.state = ()
        if self.viewer.sees(event.who) or condition(event.vitals) != UNHURT:
            exchange.state = text
        exchange.is_down, self.answered = event.vitals.down, None

    def _fold(self, sentence: Sentence) -> None:
        if not (self.blocks and isinstance(self.blocks[-1], _Alike)):
            self.alike = {}
        said = sentence.verb, sentence.rest
        if said in self.alike and sentence.who not in self.alike[said].figures:
            self.alike[said].figures.append(sentence.who)
        else:
            self.alike[said] = _Alike(sentence, [sentence.who])
            self.blocks.append(self.alike[said])


def _side(who: Who) -> int | None:
    """The misses of all Gegner go together, and those of a player's figure by themselves."""
    return None if who.foe else who.id


def _with_bands_summed(events: list[Event], viewer: Viewer) -> list[Event]:
    """In a fight's summary, Gegner of one kind that have fared alike are told as one."""
    if Survived not in map(type, events):
        return events
    alike: dict[object, list[Event]] = {}
    for at, event in enumerate(events):
        key: object = at
        if isinstance(event, Survived) and not viewer.sees(event.who):
            kind, number = bands.split(event.who.name)
            key = kind, number is None, condition(event.vitals), event.left
        alike.setdefault(key, []).append(event)
    return [_summed(cast(list[Survived], some)) if some[1:] else some[0] for some in alike.values()]


def _summed(band: Sequence[Survived]) -> Survived:
    figures = sorted((one.who for one in band), key=by_number)
    return replace(
        band[0],
        who=replace(band[0].who, name=", ".join(banded(figures))),
        dealt=sum(one.dealt for one in band),
        taken=sum(one.taken for one in band),
        felled=sum(one.felled for one in band),
    )
