"""Awarding points, and spending them."""

from bot.core import limits, lookup
from bot.core.lookup import one_or_all
from bot.core.play import Play
from bot.core.running import action


@action
async def improve(
    play: Play, value: str, figure_name: str | None = None, dice: str | None = None
) -> None:
    figure = await lookup.editable(play, figure_name)
    play.enter_dice(dice)
    play.stage.apply(play.game.improve(figure, value, play.stage.roller))


MAX_AWARD = 1000


@action
async def award(play: Play, points: int, target: str | None = None) -> None:
    play.require_gm()
    limits.within("anzahl", points, 1, MAX_AWARD)
    players = [f for f in lookup.present(play) if not play.world.seats[f.id].npc and not f.dead]
    for figure in one_or_all(play, target, players):
        play.stage.apply(play.game.award(figure, points))
