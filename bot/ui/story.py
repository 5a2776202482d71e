"""Events as the table reads them: the outcome first, the sums in small print, the like folded.

The log tells the same events one by one, with `told`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias, cast

from msgspec.structs import replace

from bot.ui.crowds import all_named, banded, by_number, of_many
from bot.ui.exchanges import Cue, Parry, Swing, Threat, beat
from bot.ui.game_view import game_views
from bot.ui.lines import entered, line
from bot.ui.message import Accent
from bot.ui.text import dotted, escape, named, small, unbroken
from bot.ui.viewer import Viewer
from bot.ui.vitals import UNHURT, condition
from rules import bands
from rules.events import Event, InitiativeRolled, RoundStarted, Status, Survived, TurnStarted
from rules.figure import Who

# A card takes the colour of the gravest thing on it.
_GRAVITY = (Accent.PLAIN, Accent.INFO, Accent.WARNING, Accent.GOOD, Accent.BAD, Accent.GRAVE)
_SMALL_LINE = 34  # characters of small print that a card on a phone is sure to hold


@dataclass(frozen=True)
class Part:
    """What one command or tap has caused."""

    ticket: int
    actor: int
    events: Sequence[Event]
    is_undone: bool = False


class Story(NamedTuple):
    text: str
    accent: Accent | None  # None: nobody was attacked


@dataclass(eq=False)
class _Exchange:
    swing: Swing | None
    parry: Parry | None = None
    threat: str = ""
    notes: list[str] = field(default_factory=list)  # what the hit brought with it
    state: str = ""
    is_down: bool = False
    is_apart = True  # an empty line parts it from another such

    @property
    def accent(self) -> Accent:
        if self.parry is None:
            return Accent.WARNING
        if self.is_down:
            return Accent.GRAVE
        if not self.parry.is_hit:
            return Accent.INFO
        return Accent.GOOD if self.parry.who.foe else Accent.BAD

    def lines(self) -> list[str]:
        rolled = [one for one in (self.swing, self.parry) if one and one.sums]
        sums = [small(dotted(one.sums, _SMALL_LINE)) for one in rolled]
        threat = "" if self.parry else self.threat
        return [unbroken(self._outcome()), self.state, *sums, threat, *self.notes]

    def _outcome(self) -> str:
        swing, parry = self.swing, self.parry
        how = " kritisch" if swing and swing.is_critical else ""
        if parry is None:
            assert swing
            target = named(swing.target)
            return f"⚔️ {named(swing.who)} greift {target}{how} an: {swing.damage} Schaden"
        sign, who = "💀" if self.is_down else "💥" if parry.is_hit else "🛡️", named(parry.who)
        if swing is None:
            words = parry.words or f"{who} {'wird getroffen' if parry.is_hit else 'wehrt ab'}"
        elif self.is_down:
            words = f"{named(swing.who)} streckt {who} nieder"
        elif parry.is_hit:
            words = f"{named(swing.who)} trifft {who}{how}"
        else:
            words = f"{who} wehrt {named(swing.who)} ab"
        return f"{sign} {words}" + (f": **−{parry.loss}**" if parry.loss else "")


@dataclass(eq=False)
class _Misses:
    swings: list[Swing]
    accent = Accent.PLAIN
    is_apart = True

    def lines(self) -> list[str]:
        return [*map(unbroken, self._words(sorted(self.swings, key=lambda s: by_number(s.who))))]

    def _words(self, swings: list[Swing]) -> list[str]:
        first, *others = swings
        if not others:
            who, target = named(first.who), named(first.target)
            words = f"💢 {who} patzt gegen" if first.is_critical else f"💨 {who} verfehlt"
            return [f"{words} {target}", small(" · ".join(first.sums))]
        missing = {swing.who.id: swing.who for swing in swings}.values()
        verb = "verfehlen" if len(missing) > 1 else f"verfehlt {len(swings)}-mal"
        if first.who.foe:
            sums = f"Angriff {', '.join(str(swing.total) for swing in swings)}"
        else:
            sums = " · ".join(words for swing in swings for words in swing.sums)
        return [f"💨 {all_named(missing)} {verb}", small(sums)]


@dataclass(eq=False)
class _Order:
    first_line: str
    figures: list[Who] = field(default_factory=list)  # without those who are down
    rolls: int = 0
    is_apart = False

    def lines(self) -> list[str]:
        if self.rolls == 1:  # it has joined, and where it stands the tracker shows
            return [self.first_line]
        if not self.figures[1:]:
            return []
        return [small(f"Reihenfolge: {unbroken(' › '.join(map(escape, banded(self.figures))))}")]


@dataclass(eq=False)
class _Plain:
    text: str
    is_apart: bool = False

    def lines(self) -> list[str]:
        return [self.text]


@dataclass(eq=False)
class _Alike:
    """One sentence, which holds for each of those Gegner."""

    figures: list[Who]
    said: str  # after the name
    is_apart = False

    def lines(self) -> list[str]:
        return [f"{all_named(self.figures)}{of_many(self.said) if self.figures[1:] else self.said}"]


_Block: TypeAlias = _Exchange | _Misses | _Order | _Plain | _Alike


def story(parts: Iterable[Part], viewer: Viewer, is_past: bool = False) -> Story:
    """Of what is past, it no longer says whose turn it is, unless that is all."""
    game_views()
    teller = _Teller(viewer)
    for part in parts:
        teller.add(part)
    if is_past and any(any(b.lines()) for b in teller.blocks if b is not teller.turn):
        teller.end_turn_line()
    lines: list[str] = []
    was_apart = False
    for block in teller.blocks:
        if texts := list(filter(None, block.lines())):
            lines += [""] * (block.is_apart and was_apart) + texts
            was_apart |= block.is_apart
    accents = [block.accent for block in teller.blocks if isinstance(block, _Exchange | _Misses)]
    return Story(_without_echoes("\n".join(lines)), max(accents, key=_GRAVITY.index, default=None))


def _without_echoes(text: str) -> str:
    """A sentence in small print is said once."""
    lines = text.split("\n")
    return "\n".join(
        words
        for at, words in enumerate(lines)
        if not (words.startswith("-# ") and words.endswith(".") and words in lines[:at])
    )


def gist(part: Part, viewer: Viewer) -> list[str]:
    """Its lines without the small print."""
    text = story([Part(part.ticket, part.actor, part.events)], viewer, is_past=True).text
    return [words for words in text.splitlines() if words and not words.startswith("-# ")]


class _Teller:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.blocks: list[_Block] = []
        self.turn: _Plain | None = None  # the line that says who is up, until that one acts
        self.misses: _Misses | None = None  # those that the next one may join
        self.answered: _Exchange | None = None  # what the next events may still belong to
        self.alike: dict[str, _Alike] = {}  # those that the next sentence may join
        self.said: set[tuple[int, str]] = set()  # remarks, each with its figure

    def add(self, part: Part) -> None:
        if part.is_undone:
            if struck := [f"~~{words.replace('~~', '')}~~" for words in gist(part, self.viewer)]:
                heading = [] if "↩️" in struck[0] else [small("↩️ Zurückgenommen")]
                self.blocks.append(_Plain("\n".join([*heading, *struck])))
            return
        self.end_turn_line()  # the prompt under a later step says whose turn it still is
        events = [event for event in part.events if self.viewer.reads(event, part.actor)]
        events = _with_bands_summed(events, self.viewer)
        beats = [beat(event, self.viewer) for event in events]
        note = _Plain(entered(events, self.viewer))
        if not any(beats):
            self.blocks.append(note)
        self.answered, self.alike = None, {}
        for event, found in zip(events, beats, strict=True):
            if isinstance(found, Swing):
                self._swing(found)
            elif isinstance(found, Parry):
                self._parry(found)
            elif isinstance(found, Threat) and self._exchanges():
                self._exchanges()[-1].threat = found.text
            elif isinstance(found, Cue):
                self._cue(found.text)
            elif text := line(event, self.viewer):
                self._other(event, text)
        if any(beats) and note.text:
            self.blocks.insert(len(self.blocks) - (self.blocks[-1] is self.turn), note)

    def end_turn_line(self) -> None:
        if self.turn:
            self.blocks.remove(self.turn)
            self.turn = None

    def _cue(self, text: str) -> None:
        self.end_turn_line()
        last = self.blocks[-1] if self.blocks else None
        self.turn, self.answered = _Plain(text, isinstance(last, _Exchange | _Misses)), None
        self.blocks.append(self.turn)

    def _swing(self, swing: Swing) -> None:
        self.end_turn_line()
        self.answered = None
        if swing.damage is not None:
            self.blocks.append(_Exchange(swing))
        elif swing.is_critical:
            self.blocks.append(_Misses([swing]))
        elif self.misses and _side(self.misses.swings[0].who) == _side(swing.who):
            self.misses.swings.append(swing)
        else:
            self.misses = _Misses([swing])
            self.blocks.append(self.misses)

    def _parry(self, parry: Parry) -> None:
        for exchange in self._exchanges():
            if exchange.swing and not exchange.parry and parry.answers(exchange.swing):
                break
        else:
            self.blocks.append(exchange := _Exchange(None))
        exchange.parry, self.answered = parry, exchange
        exchange.notes += [
            small(words) for words in parry.remarks if (parry.who.id, words) not in self.said
        ]
        self.said |= {(parry.who.id, words) for words in parry.remarks}

    def _exchanges(self) -> list[_Exchange]:
        return [block for block in self.blocks if isinstance(block, _Exchange)]

    def _other(self, event: Event, text: str) -> None:
        who, last = getattr(event, "who", None), self.blocks[-1] if self.blocks else None
        if isinstance(event, TurnStarted):
            self._cue(text)
            self.misses = self.misses if event.who.foe else None
        elif isinstance(event, RoundStarted):
            self.blocks.append(_Plain(text, any(block.is_apart for block in self.blocks)))
            self.misses = self.answered = None
        elif isinstance(event, InitiativeRolled):
            rolling = [who for who in (event.who, *event.sharing) if who.id not in event.down]
            if not isinstance(last, _Order):
                self.blocks.append(last := _Order(text))
            last.figures += rolling
            last.rolls += 1 + len(event.sharing)
        elif not (self.answered and isinstance(who, Who) and _is_about(self.answered, who)):
            self._plain(text, who if isinstance(who, Who) else None)
        elif isinstance(event, Status):
            if not self.viewer.sees(event.who) and condition(event.vitals) == UNHURT:
                text = ""
            for earlier in self._exchanges():
                earlier.state = "" if _is_about(earlier, event.who) else earlier.state
            self.answered.state, self.answered.is_down = text, event.vitals.down
            self.answered = None
        else:
            self.answered.notes.append(text)

    def _plain(self, text: str, who: Who | None) -> None:
        if not (self.blocks and isinstance(self.blocks[-1], _Alike)):
            self.alike = {}
        if not (who and who.foe and of_many(said := text.removeprefix(named(who)))):
            self.blocks.append(_Plain(text))
        elif said in self.alike and who not in self.alike[said].figures:
            self.alike[said].figures.append(who)
        else:
            self.alike[said] = _Alike([who], said)
            self.blocks.append(self.alike[said])


def _is_about(exchange: _Exchange, who: Who) -> bool:
    return exchange.parry is not None and exchange.parry.who.id == who.id


def _side(who: Who) -> int | None:
    """The misses of all Gegner go together, and those of a player's figure by themselves."""
    return None if who.foe else who.id


def _with_bands_summed(events: list[Event], viewer: Viewer) -> list[Event]:
    """In a fight's summary, Gegner of one kind that have fared alike are told as one."""
    alike: dict[object, list[Event]] = {}
    for at, event in enumerate(events):
        key: object = at
        if isinstance(event, Survived) and not viewer.sees(event.who):
            kind, number = bands.split(event.who.name)
            key = kind, number is None, condition(event.vitals)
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
