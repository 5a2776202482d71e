"""`/schaden`."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.effects import actions as effects
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.suggesting import suggest


class Damage(commands.Cog):
    @app_commands.command(
        description=say("LP oder AP abziehen oder zurückgeben", "Take LP or AP, or give them back")
    )
    @options(
        ziel=Option(
            "Eine Figur oder mehrere: Ork 3-7, Orks, alle Gegner, alle",
            "One figure or several: Ork 3-7, Orks, alle Gegner, alle",
            suggest(suggestions.several_targets, several=True),
        ),
        lp=Option(
            "Etwa 3 oder 1W6; ein Minus davor gibt zurück: -3, -(1W6+2)",
            "Such as 3 or 1d6; a leading minus gives back: -3, -(1d6+2)",
        ),
        ap=Option("Midgard: ebenso für AP", "Midgard: the same for AP"),
    )
    async def schaden(
        self,
        interaction: Interaction,
        ziel: str,
        lp: str | None = None,
        ap: str | None = None,
        grund: str | None = None,
    ) -> None:
        await perform(interaction, effects.damage(ziel, lp, ap, grund))


COG = Damage
