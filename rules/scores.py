"""Who has dealt and taken what in a fight.

Damage counts as it was rolled. What it has cost a Gegner would give its armour away.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rules.figure import Figure
from rules.game import AnyGame
from rules.scene import Scene, Score
from rules.step import Step


def of(scene: Scene, figure: int) -> Score:
    return next((score for score in scene.scores if score.figure == figure), Score(figure))


def counted(
    game: AnyGame, scene: Scene, before: Mapping[int, Figure], step: Step, by: int | None
) -> Scene:
    """The scene with that step on its scores. `by` is the figure whose doing it is."""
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
