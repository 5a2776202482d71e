"""`/verband` and `/schlafen`."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.recovery import actions, views
from bot.features.recovery.controls import TendUntrained
from bot.ui.interactions.calls import act, conclude, perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import ONE_OR_ALL, Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest


class Recovery(commands.Cog):
    @app_commands.command(
        description=say(
            "Wunden versorgen: Verband oder Erste Hilfe", "Tend wounds: Verband or Erste Hilfe"
        )
    )
    @options(
        ziel=Option(
            "Eine Figur, mehrere mit Kommas, oder alle",
            "A figure, several with commas, or alle",
            suggest(suggestions.several_targets, several=True),
        )
    )
    async def verband(
        self,
        interaction: Interaction,
        ziel: str,
        als: str | None = None,
        wuerfel: str | None = None,
    ) -> None:
        async def work() -> Answer:
            try:
                return await act(interaction, actions.bandage(ziel, als, wuerfel))
            except actions.Untrained as case:
                return views.untrained(case)

        await respond(interaction, work)

    @app_commands.command(description=say("Die Figuren schlafen lassen", "Let the figures sleep"))
    @options(
        ziel=ONE_OR_ALL,
        stunden=Option("Wie lange (sonst 8)", "How long (default: 8)"),
        tage=Option(
            "Mehrere Tage rasten, mit je einer Nacht", "Rest for several days, each with its night"
        ),
    )
    async def schlafen(
        self,
        interaction: Interaction,
        ziel: str | None = None,
        stunden: Literal[8, 4] = 8,
        tage: int | None = None,
    ) -> None:
        await perform(interaction, actions.sleep(ziel, stunden, tage))


@on(TendUntrained, "/verband")
async def _tend_untrained(interaction: Interaction, click: TendUntrained, *chosen: str) -> None:
    patients = [click.patient] if click.patient else [int(patient) for patient in chosen]
    await conclude(interaction, actions.bandage_anyway(click.helper, patients))


COG = Recovery
