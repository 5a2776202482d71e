"""The buttons that rout a band or put a turn off."""

from bot.core.outcome import Outcome
from bot.core.running import Job
from bot.features.bands import actions
from bot.features.bands.controls import Delay, Rout
from bot.ui.interactions.calls import conclude, perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on


@on(Rout, "/kampf entfernen")
async def _rout(interaction: Interaction, click: Rout) -> None:
    await _answer(interaction, actions.rout(click.fight, click.member, click.gives_up))


@on(Delay, "/kampf weiter")
async def _delay(interaction: Interaction, click: Delay) -> None:
    await _answer(interaction, actions.delay(click.ticket))


async def _answer(interaction: Interaction, job: Job[Outcome]) -> None:
    """They stand on the fight's card, and on private messages too."""
    is_private = interaction.message and interaction.message.flags.ephemeral
    await (conclude if is_private else perform)(interaction, job)
