"""Tells who still stands, and who faces whom.

A figure keeps its opponent until that falls or it attacks another.
"""

from msgspec.structs import replace

from rules.model.figure import Figure
from rules.model.scene import Departure
from rules.stage import Stage


def standing_sides(stage: Stage) -> set[bool]:
    """Returns the sides that still stand: True for the Gegner, False for the party."""
    return {figure.foe for figure in stage.members() if stage.is_up(figure)}


def beaten_sides(stage: Stage) -> set[bool]:
    sides = {figure.foe for figure in stage.members() if not figure.cover}
    for gone in stage.scene.departures:
        sides |= {was_foe(stage, gone)} if gone.how == "fled" else set()
    return sides - standing_sides(stage)


def was_foe(stage: Stage, gone: Departure) -> bool:
    """Only a Gegner is deleted when it leaves."""
    figure = stage.figures.get(gone.place.figure)
    return figure is None or figure.foe


def is_decided(stage: Stage) -> bool:
    """Returns whether a side is beaten or has left. A fight that awaits its Gegner is undecided."""
    has_left = stage.scene.foes_left and True not in standing_sides(stage)
    return has_left or bool(beaten_sides(stage))


def standing(stage: Stage, figure: Figure) -> list[Figure]:
    """Returns the figures of the other side that still stand."""
    return [other for other in stage.members() if other.foe != figure.foe and stage.is_up(other)]


def kept(stage: Stage, figure: Figure) -> Figure | None:
    """Returns the figure's opponent so far, if that still stands."""
    for one, faced in stage.scene.facing:
        if one == figure.id:
            other = stage.figures[faced]  # Nobody faces a hidden figure.
            return other if stage.game.can_act(other) else None
    return None


def of(stage: Stage, figure: Figure) -> Figure | None:
    """Returns whom the figure attacks next."""
    return kept(stage, figure) or _new(figure, _up(stage), dict(stage.scene.facing))


def _up(stage: Stage) -> list[Figure]:
    return [figure for figure in filter(stage.game.can_act, stage.members()) if not figure.cover]


def _new(figure: Figure, up: list[Figure], facing: dict[int, int]) -> Figure | None:
    """Picks the opponent whom the fewest allies face.

    A tie goes to one that faces this figure, and then to the first in order.
    """
    others = [other for other in up if other.foe != figure.foe]
    faced, attackers = crowds(up, others, facing), {a for a in facing if facing[a] == figure.id}
    ranks = [(faced[one.id], one.id not in attackers, at) for at, one in enumerate(others)]
    return others[min(ranks)[-1]] if ranks else None


def crowds(figures: list[Figure], others: list[Figure], facing: dict[int, int]) -> dict[int, int]:
    """Counts for each of the others how many of the figures face it."""
    found = {other.id: 0 for other in others}
    for figure in figures:
        if figure.id in facing and facing[figure.id] in found:
            found[facing[figure.id]] += 1
    return found


def face(stage: Stage, figure: Figure, other: Figure) -> None:
    facing = dict(stage.scene.facing) | {figure.id: other.id}
    stage.scene = replace(stage.scene, facing=tuple(facing.items()))


def engage(stage: Stage) -> None:
    """Gives a first opponent to all who have had none.

    A fallen one is replaced only at the next attack, so the choice is the same whether players
    have answered one after another or side by side. On a ground, attacks alone decide it.
    """
    if stage.scene.ground:
        return
    facing, up = dict(stage.scene.facing), _up(stage)
    for figure in up:
        if figure.id not in facing and (other := _new(figure, up, facing)):
            facing[figure.id] = other.id
    if len(facing) > len(stage.scene.facing):
        stage.scene = replace(stage.scene, facing=tuple(facing.items()))
