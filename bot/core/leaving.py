"""What becomes of figures that are out of a scene."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.core.play import Play
from rules.figure import Figure


def clear_away(play: Play, figures: Iterable[Figure]) -> None:
    """Gegner go with their scene. A lasting figure stays, and is hidden no more."""
    for figure in figures:
        if figure.owner is None:
            play.world.remove(figure.id)
        elif figure.cover:
            play.stage.put(replace(play.world.figures[figure.id], cover=""))
