"""`/steigern` and `/punkte`."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.advancement import actions as advancement
from bot.features.advancement import views
from bot.features.advancement.controls import ShowOffers, TakeOffer
from bot.ui.interactions.calls import act, concluded, perform, run, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import OWN_FIGURE, Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest
from bot.ui.message import Message
from rules.refusal import Refusal


class Advancement(commands.Cog):
    @app_commands.command(
        description=say(
            "Ein Talent oder Athletik um eine Stufe steigern",
            "Raise a talent or Athletik by one level",
        )
    )
    @options(
        wert=Option(
            "FFW: ein Talent; Midgard: Athletik",
            "FFW: a talent; Midgard: Athletik",
            suggest(suggestions.of_game, "improvable"),
        ),
        als=OWN_FIGURE,
    )
    async def steigern(
        self,
        interaction: Interaction,
        wert: str,
        als: str | None = None,
        wuerfel: str | None = None,
    ) -> None:
        await perform(interaction, advancement.improve(wert, als, wuerfel))

    @app_commands.command(
        description=say("EP oder Talentpunkte vergeben", "Award EP or talent points")
    )
    @options(
        anzahl=Option("Wie viele je Figur", "How many for each figure"),
        ziel=Option(
            "Eine Figur oder mehrere (sonst alle)",
            "One figure or several (default: all)",
            suggest(suggestions.several_targets, several=True),
        ),
    )
    async def punkte(self, interaction: Interaction, anzahl: int, ziel: str | None = None) -> None:
        await perform(interaction, advancement.award(anzahl, ziel))


@on(ShowOffers)
async def _show_offers(interaction: Interaction, click: ShowOffers) -> None:
    def view(found: advancement.Choice) -> Message:
        return replace(views.choice(found), replaces=bool(click.figure))

    await show(interaction, advancement.choice(click.figure), view, private=True)


@on(TakeOffer, "/steigern")
async def _take_offer(interaction: Interaction, click: TakeOffer) -> None:
    """The choice stays, for as long as the points last."""

    async def work() -> Answer:
        job = advancement.take_offer(click.figure, click.value, click.level)
        messages = await act(interaction, job)
        try:
            found = await run(interaction, advancement.choice(click.figure))
        except Refusal:
            return concluded(interaction, messages)
        return [replace(views.choice(found), replaces=True), *messages]

    await respond(interaction, work, private=True)


COG = Advancement
