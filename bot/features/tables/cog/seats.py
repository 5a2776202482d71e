"""`/figur waehlen`."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.tables.actions import seats
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.suggesting import suggest


class Seats(commands.GroupCog, group_name="figur"):
    @app_commands.command(
        description=say(
            "Mit einer deiner Figuren an diesem Tisch spielen",
            "Play one of your figures at this table",
        )
    )
    @options(name=Option("Eine deiner Figuren", "One of your figures", suggest(suggestions.owned)))
    async def waehlen(self, interaction: Interaction, name: str) -> None:
        await perform(interaction, seats.choose(name))


COG = Seats
