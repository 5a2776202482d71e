"""What a reply says about a stat block that it has read."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.core.play import Play
from bot.features.figures.events import BlockRead
from rules.events import Audience
from rules.figure import Figure, Who
from rules.game import AnyGame
from rules.remarks import Remarks


def tell(play: Play, remarks: Remarks, *figures: Figure) -> None:
    if remarks != Remarks():
        whose = tuple(figure.who for figure in figures)
        play.tell(BlockRead(remarks, whose, audience=_audience(whose)))


def tell_of_new(play: Play, game: AnyGame, *figures: Figure) -> None:
    """Without the notes: the reply shows the sheet, and that lists just these."""
    tell(play, replace(game.remarks(None, figures[0]), notes=()), *figures)


def _audience(figures: Sequence[Who]) -> Audience:
    return "actor_and_gm" if any(who.foe for who in figures) else "all"
