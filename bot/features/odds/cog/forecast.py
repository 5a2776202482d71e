"""`/kampf prognose`."""

from discord import app_commands
from discord.ext import commands

from bot.features.odds.actions import odds
from bot.features.odds.cog.chance import FORECAST_SECONDS, work_out
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import say


class Forecast(commands.GroupCog, group_name="kampf"):
    @app_commands.command(
        description=say(
            "Wie geht der Kampf wohl aus? Nur für die Spielleitung",
            "How will the fight likely end? For the GM only",
        )
    )
    async def prognose(self, interaction: Interaction) -> None:
        await work_out(interaction, odds.forecast(), FORECAST_SECONDS)


COG = Forecast
