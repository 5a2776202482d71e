"""`/figur einstellen`."""

from discord import app_commands
from discord.ext import commands

from bot.features.tempo import actions
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import OWN_FIGURE, Option, options, say


class FigureSettings(commands.GroupCog, group_name="figur"):
    @app_commands.command(
        description=say(
            "Festlegen, was die Figur im Kampf von selbst tut",
            "Set what the figure does by itself in a fight",
        )
    )
    @options(
        abwehr=Option(
            "automatisch: immer die übliche Abwehr, ohne Rückfrage",
            "automatisch: always the usual defence, unasked",
            choices=("automatisch", "fragen"),
        ),
        von_hand=Option(
            "Diesen Gegner spielt die Spielleitung bei jedem Tempo selbst",
            "The GM plays this foe by hand at every tempo",
        ),
        als=OWN_FIGURE,
    )
    async def einstellen(
        self,
        interaction: Interaction,
        abwehr: str | None = None,
        von_hand: bool | None = None,
        als: str | None = None,
    ) -> None:
        auto_defence = None if abwehr is None else abwehr == "automatisch"
        await perform(interaction, actions.configure(auto_defence, von_hand, als))


COG = FigureSettings
