"""`/figur`."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.figures import views
from bot.features.figures.actions import sheets
from bot.features.figures.controls import DeleteFigure
from bot.ui.interactions.calls import conclude, perform, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import OWN_FIGURE, Option, options, say
from bot.ui.interactions.suggesting import suggest


class Figures(
    commands.GroupCog, group_name="figur", group_description=say("Deine Figuren", "Your figures")
):
    @app_commands.command(description=say("Werte ändern oder ergänzen", "Change or add values"))
    @options(
        werte=Option("Etwa LP 9/14, Klettern +13", "Such as LP 9/14, Klettern +13"), als=OWN_FIGURE
    )
    async def setzen(self, interaction: Interaction, werte: str, als: str | None = None) -> None:
        await perform(interaction, sheets.amend(werte, als))

    @app_commands.command(description=say("Die Werte einer Figur zeigen", "Show a figure's sheet"))
    @options(als=Option(OWN_FIGURE.german, OWN_FIGURE.english, suggest(suggestions.known_or_owned)))
    async def zeigen(self, interaction: Interaction, als: str | None = None) -> None:
        user = interaction.user.id
        await show(interaction, sheets.sheet(als), lambda found: views.shown(*found, user))

    @app_commands.command(
        description=say("Deine Figuren auf diesem Server", "Your figures in this server")
    )
    async def liste(self, interaction: Interaction) -> None:
        user = interaction.user.id
        await show(
            interaction, sheets.own_figures(), lambda found: views.own_list(*found, user), True
        )

    @app_commands.command(description=say("Einen Wert streichen", "Drop one value"))
    @options(
        wert=Option(
            "Eine Fertigkeit, Waffe oder ein Zauber",
            "A skill, weapon or spell",
            suggest(sheets.droppable),
        ),
        als=OWN_FIGURE,
    )
    async def entfernen(self, interaction: Interaction, wert: str, als: str | None = None) -> None:
        await perform(interaction, sheets.drop(wert, als))

    @app_commands.command(description=say("Einer Figur einen neuen Namen geben", "Rename a figure"))
    @options(name=Option("Der neue Name", "The new name"), als=OWN_FIGURE)
    async def umbenennen(self, interaction: Interaction, name: str, als: str | None = None) -> None:
        await perform(interaction, sheets.rename(name, als))

    @app_commands.command(
        description=say("Eine Figur löschen, nach Rückfrage", "Delete a figure, after asking")
    )
    @options(als=Option(OWN_FIGURE.german, OWN_FIGURE.english, suggest(suggestions.owned)))
    async def loeschen(self, interaction: Interaction, als: str | None = None) -> None:
        await show(interaction, sheets.deletable(als), views.confirm_deletion, private=True)


@on(DeleteFigure, "/figur loeschen")
async def _delete(interaction: Interaction, click: DeleteFigure) -> None:
    await conclude(interaction, sheets.delete(click.figure))


COG = Figures
