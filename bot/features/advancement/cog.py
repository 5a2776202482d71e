"""`/steigern` and `/punkte`."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.advancement import actions as advancement
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import ONE_OR_ALL, OWN_FIGURE, Option, options, say
from bot.ui.interactions.suggesting import suggest


class Advancement(commands.Cog):
    @app_commands.command(
        description=say(
            "Ein Talent oder Athletik um eine Stufe steigern",
            "Raise a talent or Athletik by one level",
        )
    )
    @options(
        wert=Option(
            "FFW: ein Talent; Midgard: Athletik",
            "FFW: a talent; Midgard: Athletik",
            suggest(suggestions.of_game, "improvable"),
        ),
        als=OWN_FIGURE,
    )
    async def steigern(
        self,
        interaction: Interaction,
        wert: str,
        als: str | None = None,
        wuerfel: str | None = None,
    ) -> None:
        await perform(interaction, advancement.improve(wert, als, wuerfel))

    @app_commands.command(description=say("FFW: Talentpunkte vergeben", "FFW: award talent points"))
    @options(anzahl=Option("Wie viele je Figur", "How many for each figure"), ziel=ONE_OR_ALL)
    async def punkte(self, interaction: Interaction, anzahl: int, ziel: str | None = None) -> None:
        await perform(interaction, advancement.award(anzahl, ziel))


COG = Advancement
