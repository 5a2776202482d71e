"""Simulates many fights from one beginning with everybody's usual moves."""

import random
from bisect import bisect
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, repeat
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules.capabilities import Book
from rules.dice.evaluate import Values
from rules.dice.results import Roll
from rules.dice.rollers import NO_VALUES, RandomRoller
from rules.dice.tree import Expression
from rules.dice.walk import TooManyBranches, totals
from rules.fight import encounter, flow, ground, turns
from rules.game import AnyGame
from rules.model.events import Event
from rules.model.figure import Figure
from rules.model.scene import Scene
from rules.odds.reasons import OddsReason
from rules.refusal import Refusal
from rules.stage import Stage


class Sampler(RandomRoller):
    """Draws each total with one random number, and keeps no single dice."""

    is_watched = False

    def __init__(self, source: random.Random) -> None:
        super().__init__(source)
        self._draws: dict[object, Iterator[Roll]] = {}

    def roll(self, expression: Expression, values: Values = NO_VALUES) -> Roll:
        key = (expression, expression.pick(values)) if expression.variables else expression
        try:
            draws = self._draws[key]
        except KeyError:
            draws = self._draws[key] = self._endless(expression, values)
        return next(draws)

    def _endless(self, expression: Expression, values: Values) -> Iterator[Roll]:
        try:
            options, whole = totals(expression, values)
        except (TooManyBranches, Refusal):
            return iter(partial(super().roll, expression, values), None)
        rolls = [Roll(total) for total, _ in options]
        bounds = [so_far / whole for so_far in accumulate(weight for _, weight in options)]
        uniform = iter(self._source.random, None)
        return map(rolls.__getitem__, map(bisect, repeat(bounds), uniform))


MAX_ROUNDS = 100

Result: TypeAlias = Literal["won", "lost", "open"]  # The result is the party's.


class Setup(Struct, frozen=True):
    """Holds a running fight, or a prepared one and the party that would join it."""

    game: AnyGame
    scene: Scene
    figures: tuple[Figure, ...]  # These are all who take part.
    book: Book = {}

    def require_two_sides(self) -> None:
        standing = {figure.foe for figure in self.figures if self.game.can_act(figure)}
        if True not in standing:
            raise Refusal(OddsReason.NO_FOES)
        if False not in standing:
            is_there = any(not (figure.foe or figure.dead) for figure in self.figures)
            raise Refusal(OddsReason.PARTY_IS_DOWN if is_there else OddsReason.NO_PARTY)


class Fought(Struct, frozen=True):
    result: Result
    rounds: int  # A running round counts as the first.
    figures: dict[int, Figure]


def is_dying(game: AnyGame, figure: Figure) -> bool:
    """Returns whether the figure is dying or dead."""
    return figure.dead or game.vitals(figure).minutes_left is not None


class Rehearsal(Stage):
    """This stage tells no events, and nobody joins it."""

    def tell(self, *events: Event) -> None:
        pass

    def is_fighting(self, figure: int) -> bool:
        return True


def fights(setup: Setup, seed: int) -> Iterator[Fought]:
    """Yields simulated fights without end."""
    setup.require_two_sides()
    game, roller = setup.game, Sampler(random.Random(seed))
    figures = {figure.id: replace(figure, cover="") for figure in setup.figures}
    bystanders = encounter.named_in(setup.scene) - figures.keys()
    scene = encounter.without(setup.scene, bystanders)
    joining = [figure for figure in figures.values() if figure.id not in scene.members]

    def lined_up() -> Stage:
        stage = Stage(game, scene, dict(figures), roller)
        for figure in joining:
            encounter.join(stage, figure)
        ground.line_up(stage)
        return stage

    ready = lined_up()
    while True:
        stage = Rehearsal(game, ready.scene, dict(ready.figures), roller, book=setup.book)
        yield _fight(stage)
        if joining and scene.round:  # Whoever joins a running fight rolls for a place in it.
            ready = lined_up()


def _fight(stage: Stage) -> Fought:
    if not stage.scene.round:
        turns.start_round(stage)
    before, figures, can_act = stage.scene.round - 1, stage.figures, stage.game.can_act
    hero, foe, departures = 0, 0, None
    for _ in flow.play_on(stage):
        if (rounds := stage.scene.round - before) > MAX_ROUNDS:
            break
        has_left = stage.scene.departures is not departures
        # One who stands on each side is proof enough that the fight goes on.
        if has_left or not (can_act(figures[hero]) and can_act(figures[foe])):
            standing = {one.foe: one.id for one in filter(can_act, stage.members())}
            if len(standing) < 2:
                return Fought("won" if False in standing else "lost", rounds, figures)
            hero, foe, departures = standing[False], standing[True], stage.scene.departures
    return Fought("open", MAX_ROUNDS, figures)
