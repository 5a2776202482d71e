"""`/zuprosten`, `/trinkrunde`, and their button."""

from bot.views.toast import round_of_drinks
from discord import app_commands
from discord.ext import commands

from bot.actions import toast
from bot.cogs.support.calls import perform, show
from bot.cogs.support.controls import on
from bot.cogs.support.options import Option, options, say
from bot.cogs.support.responder import Interaction


class Toast(commands.Cog):
    @app_commands.command(description=say("Einen Humpen leeren", "Drink a toast"))
    @options(wuerfel=Option("Die Augen deines W2", "The face of your d2"))
    async def zuprosten(
        self, interaction: Interaction, als: str | None = None, wuerfel: str | None = None
    ) -> None:
        await perform(interaction, toast.drink(als, wuerfel))

    @app_commands.command(description=say("Eine Runde ausgeben", "Stand a round"))
    async def trinkrunde(self, interaction: Interaction) -> None:
        await show(interaction, toast.guests(), round_of_drinks)


@on("zuprosten", "/zuprosten")
async def _drink(interaction: Interaction, figure: str) -> None:
    await perform(interaction, toast.drink_by_id(int(figure)))


COG = Toast
