"""Who faces whom. A figure keeps its opponent until that falls or it attacks another."""

from collections import Counter

from msgspec.structs import replace

from rules.figure import Figure
from rules.stage import Stage


def standing(stage: Stage, figure: Figure) -> list[Figure]:
    """Those on the other side that still stand."""
    return [other for other in stage.members() if other.foe != figure.foe and stage.is_up(other)]


def kept(stage: Stage, figure: Figure) -> Figure | None:
    """The one that it has faced so far, if that still stands in the fight."""
    other = stage.figures.get(stage.scene.opponent_of(figure.id) or 0)
    return other if other and stage.is_up(other) and stage.is_fighting(other.id) else None


def of(stage: Stage, figure: Figure) -> Figure | None:
    """Whom it attacks next.

    A new one is whom the fewest face; of those, one that faces it, and then the first in order.
    """
    if other := kept(stage, figure):
        return other
    facing = dict(stage.scene.facing)
    allies = [f for f in stage.members() if f.foe == figure.foe and stage.is_up(f)]
    crowd = Counter([facing.get(ally.id) for ally in allies])
    return min(
        standing(stage, figure),
        key=lambda other: (crowd[other.id], facing.get(other.id) != figure.id),
        default=None,
    )


def face(stage: Stage, figure: Figure, other: Figure) -> None:
    scene = stage.scene
    if (figure.id, other.id) not in scene.facing:
        facing = dict(scene.facing) | {figure.id: other.id}
        stage.scene = replace(scene, facing=tuple(facing.items()))


def engage(stage: Stage) -> None:
    """Gives a first opponent to all who have had none.

    A fallen one is replaced only at the next attack, so the choice is the same whether players
    have answered one after another or side by side.
    """
    engaged = dict(stage.scene.facing)
    for figure in stage.members():
        if figure.id not in engaged and stage.is_up(figure) and (other := of(stage, figure)):
            face(stage, figure, other)
