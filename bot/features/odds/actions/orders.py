"""What `/chance` can ask of the worker. A blind order has only the name of the other figure."""

from dataclasses import dataclass
from typing import TypeAlias

from rules.checks import Question
from rules.figure import Figure
from rules.game import AnyGame, Strike


@dataclass(frozen=True)
class RollOdds:
    question: Question
    typed: str
    name: str


@dataclass(frozen=True)
class AttackOdds:
    game: AnyGame
    figure: Figure
    target: Figure | str
    strike: Strike


@dataclass(frozen=True)
class MatchOdds:
    game: AnyGame
    figure: Figure
    opponent: Figure | str


Odds: TypeAlias = RollOdds | AttackOdds | MatchOdds
