"""`/verband` and `/schlafen`."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.recovery import actions
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import ONE_OR_ALL, Option, options, say
from bot.ui.interactions.suggesting import suggest


class Recovery(commands.Cog):
    @app_commands.command(
        description=say(
            "Wunden versorgen: Verband oder Erste Hilfe", "Tend wounds: Verband or Erste Hilfe"
        )
    )
    @options(
        ziel=Option(
            "Eine Figur, mehrere mit Kommas, oder alle",
            "A figure, several with commas, or alle",
            suggest(suggestions.several_targets, several=True),
        )
    )
    async def verband(
        self,
        interaction: Interaction,
        ziel: str,
        als: str | None = None,
        wuerfel: str | None = None,
    ) -> None:
        await perform(interaction, actions.bandage(ziel, als, wuerfel))

    @app_commands.command(description=say("Die Figuren schlafen lassen", "Let the figures sleep"))
    @options(ziel=ONE_OR_ALL, stunden=Option("Wie lange (sonst 8)", "How long (default: 8)"))
    async def schlafen(
        self, interaction: Interaction, ziel: str | None = None, stunden: Literal[8, 4] = 8
    ) -> None:
        await perform(interaction, actions.sleep(ziel, stunden))


COG = Recovery
