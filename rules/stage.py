"""A stage is the working copy on which one command plays out.

Damage counts as it was rolled. What it has cost a Gegner would give its armour away.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec.structs import replace

from rules import inflicting
from rules.capabilities import Book
from rules.dice.rollers import Roller
from rules.game import AnyGame
from rules.model.events import Event, Status
from rules.model.figure import Bar, Figure, Vitals
from rules.model.scene import Blow, BlowId, Scene, Score
from rules.model.step import Step
from rules.refusal import GameReason, Refusal


def of(scene: Scene, figure: int) -> Score:
    return next((score for score in scene.scores if score.figure == figure), Score(figure))


def counted(
    game: AnyGame, scene: Scene, before: Mapping[int, Figure], step: Step, by: int | None
) -> Scene:
    """Adds a step's damage to the scene's scores. `by` is the figure that caused it."""
    for more in _gains(game, before, step, by):
        if scene.is_fighting(more.figure):
            others = (score for score in scene.scores if score.figure != more.figure)
            scene = replace(scene, scores=(*others, of(scene, more.figure).plus(more)))
    return scene


def _gains(
    game: AnyGame, before: Mapping[int, Figure], step: Step, by: int | None
) -> Iterator[Score]:
    for event in step.events:
        if by is not None and (hit := event.hit()) and hit.target != by and hit.damage > 0:
            yield Score(by, dealt=hit.damage)
            yield Score(hit.target, taken=hit.damage)
    for figure in step.figures:
        old = before[figure.id]
        if figure.lp < old.lp:
            yield Score(figure.id, lp_lost=old.lp - figure.lp)
        if by and by != figure.id and game.can_act(old) and not game.can_act(figure):
            yield Score(by, felled=1)


MAX_OPEN_ATTACKS = 100


@dataclass(eq=False, repr=False)
class Stage:
    game: AnyGame
    scene: Scene
    figures: dict[int, Figure]
    roller: Roller
    ticket: int = 0
    keeps_score: bool = False  # A simulated fight needs no score.
    book: Book = field(default_factory=dict)
    events: list[Event] = field(default_factory=list, init=False)

    def tell(self, *events: Event) -> None:
        self.events += events

    def show(self, figure: Figure) -> None:
        self.tell(Status(figure.who, self.game.vitals(figure)))

    def show_change(self, before: Vitals, figure: Figure) -> None:
        """Shows changed vitals. Only the GM learns that a Gegner has lost nothing but AP."""
        if (now := self.game.vitals(figure)) != before:
            is_visible = not figure.foe or (now.lp, now.down) != (before.lp, before.down)
            self.tell(Status(figure.who, now, audience="all" if is_visible else "gm"))

    def show_step(self, before: Figure, figure: Figure, always: bool) -> None:
        if always:
            self.show(figure)
        elif figure is not before:
            self.show_change(self.game.vitals(before), figure)

    def put(self, figure: Figure) -> None:
        self.figures[figure.id] = figure
        if figure.dead:
            self._drop_blows_on(figure)

    def _drop_blows_on(self, dead: Figure) -> None:
        self.keep_blows([blow for blow in self.scene.blows if blow.target != dead.id])

    def keep_blows(self, blows: Iterable[Blow]) -> None:
        self.scene = replace(self.scene, blows=tuple(blows))

    def apply(self, step: Step, shown: int | None = None, by: int | None = None) -> None:
        """Takes a rule's result over. Shows each figure whose state changed, and `shown`.

        The harm in it goes on the score of the figure `by`.
        """
        may_wake = False
        for figure in step.figures:
            for effect in figure.effects:
                may_wake |= effect.fragile
        if step.fates or may_wake:
            step = inflicting.settled(self.game, step, self.figures, self.roller)
        if self.keeps_score:
            self.scene = counted(self.game, self.scene, self.figures, step, by)
        if is_watched := self.roller.is_watched:
            self.tell(*step.events)
        for figure in step.figures:
            if is_watched:
                self.show_step(self.figures[figure.id], figure, always=figure.id == shown)
            self.figures[figure.id] = figure  # Calling `put` would add 2 % to a forecast's calls.
            if figure.dead:
                self._drop_blows_on(figure)
        for blow in step.blows:
            self._open(blow)

    def next_blow(self, target: int) -> BlowId:
        """Returns the id that a new blow against that figure gets."""
        number = 0
        for other in self.scene.blows:
            if other.ticket == self.ticket and other.target == target:
                number = max(number, other.number + 1)
        return self.ticket, target, number

    def _open(self, blow: Blow) -> None:
        if len(self.scene.blows) >= MAX_OPEN_ATTACKS:
            raise Refusal(GameReason.TOO_MANY_OPEN_ATTACKS, limit=MAX_OPEN_ATTACKS)
        ticket, target, number = self.next_blow(blow.target)
        declinable = not self.is_fighting(target)
        blow = replace(blow, ticket=ticket, number=number, declinable=declinable)
        self.scene = replace(self.scene, blows=(*self.scene.blows, blow))

    def is_fighting(self, figure: int) -> bool:
        return self.scene.is_fighting(figure)

    def is_up(self, figure: Figure) -> bool:
        """Returns whether the figure stands and is seen. A sleeper counts as standing."""
        return not figure.cover and self.game.can_act(figure)

    def is_able(self, figure: Figure, to: Bar = "turn") -> bool:
        return self.game.can_act(figure) and not (figure.effects and figure.barred(to))

    def members(self) -> list[Figure]:
        return [self.figures[place.figure] for place in self.scene.order]

    def allies(self, figure: Figure) -> list[Figure]:
        """Returns the figures of its side that can be helped, the figure itself included."""
        return [f for f in self.members() if f.foe == figure.foe and not (f.dead or f.cover)]

    def count_action(self, figure: Figure, action: str) -> None:
        """Records an action, which uses nothing up outside the figure's turn."""
        if self.scene.turn == figure.id:
            self.scene = replace(self.scene, used=(*self.scene.used, action))

    @contextmanager
    def whole_or_not(self) -> Iterator[None]:
        """Restores the stage if the block raises a refusal."""
        scene, figures, told = self.scene, dict(self.figures), len(self.events)
        try:
            yield
        except Refusal:
            self.scene = scene
            self.figures.update(figures)
            del self.events[told:]
            raise

    def require_able(self, figure: Figure, to: Bar = "turn") -> None:
        if not self.game.can_act(figure):
            require_alive(figure)
            raise Refusal(GameReason.CANNOT_ACT, name=figure.name)
        if figure.effects:
            require_unbarred(figure, to)


def require_unbarred(figure: Figure, to: Bar) -> None:
    if effect := figure.barred(to):
        raise Refusal(GameReason.IS_BARRED, name=figure.name, effect=effect, bar=to)


def require_alive(figure: Figure) -> None:
    if figure.dead:
        raise Refusal(GameReason.IS_DEAD, name=figure.name)
