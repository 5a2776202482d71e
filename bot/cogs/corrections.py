"""The GM's corrections: `/schaden` and `/zurueck`."""

from discord import app_commands
from discord.ext import commands

from bot.actions import harm, undo
from bot.cogs.support.calls import perform
from bot.cogs.support.controls import on
from bot.cogs.support.options import Option, options, say
from bot.cogs.support.responder import Interaction


class Corrections(commands.Cog):
    @app_commands.command(
        description=say("LP oder AP abziehen oder zurückgeben", "Take LP or AP, or give them back")
    )
    @options(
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
        await perform(interaction, harm.damage(ziel, lp, ap, grund))

    @app_commands.command(
        description=say(
            "Die letzte Änderung in diesem Kanal zurücknehmen",
            "Undo the last change in this channel",
        )
    )
    async def zurueck(self, interaction: Interaction) -> None:
        await perform(interaction, undo.undo())


@on("zurueck", "/zurueck")
async def _undo(interaction: Interaction, ticket: str) -> None:
    await perform(interaction, undo.undo(int(ticket)))


COG = Corrections
