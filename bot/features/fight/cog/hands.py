"""`/figur ausruesten`."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.fight.actions import combat
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import OWN_FIGURE, Option, options, say
from bot.ui.interactions.suggesting import suggest


class Hands(commands.GroupCog, group_name="figur"):
    @app_commands.command(
        description=say(
            "Midgard: wechseln, was die Figur in der Hand hat", "Midgard: change what is in hand"
        )
    )
    @options(
        waffe=Option("Die Waffe", "The weapon", suggest(suggestions.of_game, "weapon")),
        zweite=Option(
            "Schild, zweite Waffe oder nichts",
            "Shield, second weapon, or nichts",
            suggest(suggestions.of_game, "second"),
        ),
        als=OWN_FIGURE,
    )
    async def ausruesten(
        self,
        interaction: Interaction,
        waffe: str | None = None,
        zweite: str | None = None,
        als: str | None = None,
    ) -> None:
        await perform(interaction, combat.equip(waffe, zweite, als))


COG = Hands
