"""`/protokoll` and `/statistik`."""

from discord import app_commands
from discord.ext import commands

from bot.features.history import actions, jobs
from bot.features.history.views.log import Reader
from bot.ui.interactions import slow
from bot.ui.interactions.calls import run
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.slow import in_worker
from bot.ui.viewer import Viewer

_TIME_LIMIT = 60  # seconds


class History(commands.Cog):
    @app_commands.command(
        description=say("Das Protokoll des Tisches als Datei", "The table's log as a file")
    )
    async def protokoll(self, interaction: Interaction) -> None:
        async def work() -> Answer:
            table, user = await run(interaction, actions.table()), interaction.user.id
            reader = Reader(
                Viewer(user, is_gm=user == table.gm),
                table.channel,
                _names(interaction, table.channel),
                slow.largest_file(interaction),
            )
            call = jobs.write_log(interaction.client.database.url, table.id, reader)
            return await in_worker(interaction, call, _TIME_LIMIT)

        await respond(interaction, work, private=True)

    @app_commands.command(
        description=say("Wie die Würfel an diesem Tisch fielen", "How the dice fell at this table")
    )
    async def statistik(self, interaction: Interaction) -> None:
        async def work() -> Answer:
            table = await run(interaction, actions.table())
            call = jobs.count_dice(interaction.client.database.url, table.id)
            return await in_worker(interaction, call, _TIME_LIMIT)

        await respond(interaction, work)


def _names(interaction: Interaction, home: int) -> dict[int, str]:
    """Discord announces only the threads that are not archived."""
    if not (guild := interaction.guild):
        return {}
    threads = [thread for thread in guild.threads if thread.parent_id == home]
    return {c.id: c.name for c in [guild.get_channel_or_thread(home), *threads] if c}


COG = History
