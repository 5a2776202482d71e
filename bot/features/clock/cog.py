"""`/zeit`, and the buttons under poison."""

from discord import app_commands
from discord.ext import commands

from bot.features.clock import actions
from bot.features.clock.controls import SettlePoison
from bot.features.effects.cog.effects import DURATION
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import options, say


class Clock(commands.Cog):
    @app_commands.command(
        description=say("Zeit vergehen lassen: Effekte laufen ab", "Let time pass: effects run out")
    )
    @options(dauer=DURATION)
    async def zeit(self, interaction: Interaction, dauer: str) -> None:
        await perform(interaction, actions.pass_time(dauer))


@on(SettlePoison, "/zeit")
async def _settle_poison(interaction: Interaction, click: SettlePoison) -> None:
    await perform(interaction, actions.settle_poison(click.play_out))


COG = Clock
