"""`/makro`."""

from discord import app_commands
from discord.ext import commands

from bot.features.macros import actions
from bot.features.macros.views import listing
from bot.ui.interactions.calls import perform, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.suggesting import suggest


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class Macros(
    commands.GroupCog,
    group_name="makro",
    group_description=say("Deine eigenen Würfe mit Namen", "Your own named rolls"),
):
    @app_commands.command(
        description=say("Einen Wurf unter einem Namen speichern", "Save a roll under a name")
    )
    @options(
        name=Option(
            "Der Name, etwa Hieb", "Its name, such as Hieb", suggest(actions.suggestions, free=True)
        ),
        ausdruck=Option("Etwa 1W6+3 oder 2W6+Geschick", "Such as 1d6+3 or 2d6+Geschick"),
    )
    async def speichern(self, interaction: Interaction, name: str, ausdruck: str) -> None:
        await perform(interaction, actions.save(name, ausdruck), private=True)

    @app_commands.command(description=say("Deine Makros zeigen", "Show your macros"))
    async def liste(self, interaction: Interaction) -> None:
        await show(interaction, actions.own(), listing, private=True)

    @app_commands.command(description=say("Ein Makro löschen", "Delete a macro"))
    @options(name=Option("Das Makro", "The macro", suggest(actions.suggestions)))
    async def loeschen(self, interaction: Interaction, name: str) -> None:
        await perform(interaction, actions.delete(name), private=True)


COG = Macros
