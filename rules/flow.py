"""What comes next in a scene: what is awaited from whom, and playing on until it takes a person."""

from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from rules import combat, turns
from rules.figure import Figure
from rules.game import Strike
from rules.scene import Blow
from rules.stage import Stage


class Awaited(Struct, frozen=True):
    """The answers to these blows; if there are none, the turn of this figure, if any."""

    blows: tuple[Blow, ...] = ()
    turn: int | None = None


def awaited(stage: Stage) -> Awaited:
    """A blow on a bystander does not hold a fight up."""
    scene = stage.scene
    blows = [blow for blow in scene.blows if not scene.round or stage.is_fighting(blow.target)]
    return Awaited(tuple(blows), None if blows else scene.turn)


def standing_sides(stage: Stage) -> set[bool]:
    """True for the Gegner, False for the party."""
    return {figure.foe for figure in stage.members() if stage.is_up(figure)}


class Policy(Protocol):
    """What figures do when no person chooses."""

    def plays(self, figure: Figure) -> bool:
        """False where a person is needed."""

    def attack(self, figure: Figure) -> tuple[Figure, Strike] | None:
        """Its next target and attack in this turn; None ends the turn."""


def play_on(stage: Stage, policy: Policy) -> Iterator[None]:
    """Plays until a person is needed. Yields before each turn ends, so the caller can stop."""
    while True:
        now = awaited(stage)
        if now.blows:
            unasked = [blow for blow in now.blows if policy.plays(stage.figures[blow.target])]
            if not unasked:
                return
            combat.answer(stage, unasked[0])
        elif now.turn is not None and not policy.plays(stage.figures[now.turn]):
            return
        elif now.turn is not None and (move := policy.attack(stage.figures[now.turn])):
            combat.attack(stage, stage.figures[now.turn], *move, free=True)
        else:
            yield
            turns.advance(stage)
