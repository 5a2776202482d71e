"""An attack and its answer, in the terms in which a card tells them for any game.

A game's view registers its events with `@beat.register`. What it leaves out is told by its line.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import singledispatch

from bot.ui.viewer import Viewer
from rules.events import Event
from rules.figure import Who


@dataclass(frozen=True)
class Swing:
    who: Who
    target: Who
    total: int  # what an answer has to beat
    damage: int | None  # None: it has missed
    sums: Sequence[str]
    is_critical: bool = False


@dataclass(frozen=True)
class Parry:
    """Any answer, also one that fails."""

    who: Who
    is_hit: bool
    loss: str  # such as "2 LP"; empty where it is nothing or a secret
    sums: Sequence[str]
    total: int | None = None  # of the attack, as far as the answer knows it
    damage: int | None = None
    words: str = ""  # the outcome, where it answers no swing but a spell
    remarks: Sequence[str] = ()  # a card makes each only once

    def answers(self, swing: Swing) -> bool:
        is_alike = self.damage == swing.damage and self.total in (None, swing.total)
        return is_alike and self.who.id == swing.target.id and not self.words


@dataclass(frozen=True)
class Threat:
    """What the swing before it would bring. A card tells it until that is answered."""

    text: str


@dataclass(frozen=True)
class Cue:
    """Like whose turn it is, a card tells it only until something happens."""

    text: str


@singledispatch
def beat(event: Event, viewer: Viewer) -> Swing | Parry | Threat | Cue | None:
    return None
