"""Standing up, and the notes that a hit recalls."""

from bot.features.effects import actions, views
from bot.features.effects.controls import ShowRecalled, StandUp
from bot.ui.interactions.calls import perform, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on


@on(StandUp, "Aufstehen")
async def _stand_up(interaction: Interaction, click: StandUp) -> None:
    await perform(interaction, actions.stand_up(click.figure))


@on(ShowRecalled)
async def _show_recalled(interaction: Interaction, click: ShowRecalled) -> None:
    await show(interaction, actions.recalled(click.ticket), views.recalled, private=True)
