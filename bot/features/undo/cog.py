"""`/zurueck`, its button, and the one that takes it back."""

from discord import app_commands
from discord.ext import commands

from bot.features.undo import actions
from bot.features.undo.controls import Restore
from bot.ui.control import UndoEntry
from bot.ui.interactions.calls import perform, perform_or_conclude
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


@on(Restore, "Wiederherstellen")
async def _restore(interaction: Interaction, click: Restore) -> None:
    await perform_or_conclude(interaction, actions.restore(click.ticket))


COG = Undo
