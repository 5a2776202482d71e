"""`/kampf zuweisen`."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.tempo import actions
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.suggesting import suggest


class Opponents(commands.GroupCog, group_name="kampf"):
    @app_commands.command(
        description=say("Festlegen, wer gegen wen kämpft", "Set who fights against whom")
    )
    @options(
        wer=Option(
            "Eine Figur oder mehrere, etwa Ork 3-7",
            "A figure or several, such as Ork 3-7",
            suggest(suggestions.targets, several=True),
        ),
        ziel=Option("Gegen wen", "Against whom", suggest(suggestions.targets)),
    )
    async def zuweisen(self, interaction: Interaction, wer: str, ziel: str) -> None:
        await perform(interaction, actions.assign(wer, ziel))


COG = Opponents
