"""`/armdruecken`, and the buttons of a match."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.wrestling import actions
from bot.features.wrestling.controls import CallOff, Push
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.suggesting import suggest


class Wrestling(commands.Cog):
    @app_commands.command(
        description=say("Zum Armdrücken herausfordern", "Challenge to arm wrestling")
    )
    @options(
        gegner=Option("Wen du herausforderst", "Whom you challenge", suggest(suggestions.targets)),
        sofort=Option("Alle Runden auf einmal spielen", "Play all rounds at once"),
    )
    async def armdruecken(
        self,
        interaction: Interaction,
        gegner: str,
        als: str | None = None,
        sofort: bool = False,
        wuerfel: str | None = None,
    ) -> None:
        await perform(interaction, actions.challenge(gegner, als, sofort, wuerfel))


@on(Push, "/armdruecken")
async def _go_on(interaction: Interaction, click: Push) -> None:
    await perform(interaction, actions.go_on(click.ticket, click.played, click.at_once))


@on(CallOff, "/armdruecken")
async def _decline(interaction: Interaction, click: CallOff) -> None:
    await perform(interaction, actions.decline(click.ticket, click.played))


COG = Wrestling
