"""The buttons that rout a band or put a turn off."""

from bot.features.bands import actions
from bot.features.bands.controls import Delay, Rout
from bot.ui.interactions.calls import perform_or_conclude
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on


@on(Rout, "/kampf entfernen")
async def _rout(interaction: Interaction, click: Rout) -> None:
    await perform_or_conclude(interaction, actions.rout(click.fight, click.member, click.gives_up))


@on(Delay, "/kampf weiter")
async def _delay(interaction: Interaction, click: Delay) -> None:
    await perform_or_conclude(interaction, actions.delay(click.ticket))
