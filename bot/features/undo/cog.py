"""`/zurueck`, and its button."""

from discord import app_commands
from discord.ext import commands

from bot.features.undo import actions
from bot.ui.control import UndoEntry
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import say


class Undo(commands.Cog):
    @app_commands.command(
        description=say(
            "Die letzte Änderung in diesem Kanal zurücknehmen",
            "Undo the last change in this channel",
        )
    )
    async def zurueck(self, interaction: Interaction) -> None:
        await perform(interaction, actions.undo())


@on(UndoEntry, "/zurueck")
async def _undo(interaction: Interaction, click: UndoEntry) -> None:
    await perform(interaction, actions.undo(click.ticket))


COG = Undo
