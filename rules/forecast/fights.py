"""One fight after another from the same beginning, with every figure following one policy."""

import random
from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules import combat, encounter, flow, turns
from rules.events import Event
from rules.figure import Figure
from rules.forecast.sampler import Sampler
from rules.game import AnyGame, Strike
from rules.odds.reasons import OddsReason
from rules.refusal import Refusal
from rules.scene import Scene
from rules.stage import Stage

MAX_ROUNDS = 100

Result: TypeAlias = Literal["won", "lost", "open"]  # for the party
Plans: TypeAlias = dict[int, list[tuple[Strike, str]]]  # the attacks at hand, and their actions


class Setup(Struct, frozen=True):
    """A running fight, or a prepared one and the party that would join it."""

    game: AnyGame
    scene: Scene
    figures: tuple[Figure, ...]  # all who take part

    def require_two_sides(self) -> None:
        standing = {figure.foe for figure in self.figures if self.game.can_act(figure)}
        if True not in standing:
            raise Refusal(OddsReason.NO_FOES)
        if False not in standing:
            raise Refusal(OddsReason.NO_PARTY)


class Fought(Struct, frozen=True):
    result: Result
    rounds: int  # a running round counts as the first
    figures: dict[int, Figure]


class Rehearsal(Stage):
    """Nobody watches, and nobody joins or leaves."""

    def tell(self, *events: Event) -> None:
        pass

    def show_step(self, before: Figure, figure: Figure, always: bool) -> None:
        pass

    def is_fighting(self, figure: int) -> bool:
        return True


def fights(setup: Setup, seed: int) -> Iterator[Fought]:
    """Without end."""
    setup.require_two_sides()
    game, source = setup.game, random.Random(seed)
    roller = Sampler(source)
    figures = {figure.id: replace(figure, cover="") for figure in setup.figures}
    bystanders = encounter.named_in(setup.scene) - figures.keys()
    ready = Stage(game, encounter.without(setup.scene, bystanders), figures, roller)
    plans: Plans = {}
    for figure in figures.values():
        if figure.id not in setup.scene.members:
            encounter.join(ready, figure)
        if strikes := game.strikes(figure):
            plans[figure.id] = [(one, game.action_name(figure, one)) for one in strikes]
    while True:
        yield _Fight(Rehearsal(game, ready.scene, dict(figures), roller), plans, source).play()


class _Fight:
    """Each makes its default attack as often as it may, on a random opponent until that falls."""

    def __init__(self, stage: Stage, plans: Plans, source: random.Random) -> None:
        self.stage, self.plans, self.source = stage, plans, source
        self.can_act = stage.game.can_act
        self.targets: dict[int, int] = {}

    def play(self) -> Fought:
        stage = self.stage
        if not stage.scene.round:
            turns.start_round(stage)
        before = stage.scene.round - 1
        party = [figure.id for figure in stage.members() if not figure.foe]
        foes = [figure.id for figure in stage.members() if figure.foe]
        for _ in flow.play_on(stage, self):
            if (rounds := stage.scene.round - before) > MAX_ROUNDS:
                break
            if not self._stands(party):
                return Fought("lost", rounds, stage.figures)
            if not self._stands(foes):
                return Fought("won", rounds, stage.figures)
        return Fought("open", MAX_ROUNDS, stage.figures)

    def _stands(self, side: list[int]) -> bool:
        """Those who are down are struck off for good."""
        while side and not self.can_act(self.stage.figures[side[-1]]):
            side.pop()
        return bool(side)

    def plays(self, figure: Figure) -> bool:
        return True

    def attack(self, figure: Figure) -> tuple[Figure, Strike] | None:
        if figure.id not in self.plans or not self.can_act(figure):
            return None
        for strike, action in self.plans[figure.id]:
            if combat.has_room(self.stage, figure, action) and (target := self._target(figure)):
                return target, strike
        return None

    def _target(self, figure: Figure) -> Figure | None:
        last = self.targets.get(figure.id)
        if last is not None and self.can_act(target := self.stage.figures[last]):
            return target
        if not (standing := combat.opponents(self.stage, figure)):
            return None
        target = self.source.choice(standing)
        self.targets[figure.id] = target.id
        return target
