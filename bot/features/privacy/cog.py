"""`/daten`, and the button that confirms an erasure."""

from discord import app_commands
from discord.ext import commands

from bot.features.privacy import actions, jobs, views
from bot.features.privacy.controls import Erase
from bot.ui.interactions import slow
from bot.ui.interactions.calls import run, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.slow import in_worker
from bot.ui.message import Message

_EXPORT_LIMIT = 400  # seconds; a user's two fit into the 15 minutes in which Discord takes a reply


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class Privacy(
    commands.GroupCog,
    group_name="daten",
    group_description=say("Was der Bot über dich speichert", "What the bot holds on you"),
):
    @app_commands.command(
        description=say("Alle deine Daten als Datei bekommen", "Get all your data as a file")
    )
    async def export(self, interaction: Interaction) -> None:
        async def work() -> Answer:
            url, largest = interaction.client.database.url, slow.largest_file(interaction)
            call = jobs.export(url, interaction.user.id, largest)
            return await in_worker(interaction, call, _EXPORT_LIMIT)

        await respond(interaction, work, private=True)

    @app_commands.command(
        description=say(
            "Alle deine Daten auf allen Servern löschen, nach Rückfrage",
            "Erase all your data in every server, after asking",
        )
    )
    async def loeschen(self, interaction: Interaction) -> None:
        user = interaction.user.id
        await show(interaction, actions.belongings, lambda w: views.confirm_erasure(w, user), True)


@on(Erase)
async def _erase(interaction: Interaction, click: Erase) -> None:
    async def work() -> Answer:
        for channel in await run(interaction, actions.erase):
            for service in interaction.client.services:
                service.touch(channel)
        return Message(views.ERASED, private=True, replaces=True)

    await respond(interaction, work, private=True)


COG = Privacy
