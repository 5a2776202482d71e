"""Drinking a toast, and asking who could."""

from bot.actions import lookup
from bot.actions.play import Play
from bot.actions.running import action, query
from rules import toast


@action
async def drink(play: Play, figure_name: str | None = None, dice: str | None = None) -> None:
    figure = lookup.actor(play, figure_name)
    play.enter_dice(dice)
    toast.drink(play.stage, figure)


@action
async def drink_by_id(play: Play, figure_id: int) -> None:
    play.require_control(figure := play.world.figures[figure_id])
    toast.drink(play.stage, figure)


@query
async def guests(play: Play) -> dict[int, str]:
    return {figure.id: figure.name for figure in play.world.at_table() if not figure.foe}
