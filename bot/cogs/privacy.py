"""`/daten`, and the button that confirms an erasure."""

from discord import app_commands
from discord.ext import commands

from bot.actions import privacy
from bot.cogs.support import jobs
from bot.cogs.support.calls import run, show
from bot.cogs.support.controls import on
from bot.cogs.support.jobs import in_worker
from bot.cogs.support.options import say
from bot.cogs.support.responder import Answer, Interaction, respond
from bot.views import privacy as view
from bot.views.message import Message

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
            url, largest = interaction.client.database.url, jobs.largest_file(interaction)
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
        await show(interaction, privacy.belongings, lambda w: view.confirm_erasure(w, user), True)


@on("vergessen")
async def _erase(interaction: Interaction) -> None:
    async def work() -> Answer:
        for channel in await run(interaction, privacy.erase):
            interaction.client.trackers.touch(channel)
        return Message(view.ERASED, private=True, replaces=True)

    await respond(interaction, work, private=True)


COG = Privacy
