"""Handles `/chance` and `/kampf prognose`."""

import secrets
from contextlib import suppress

from bot.core import suggestions
from bot.core.running import Job
from bot.features.odds import actions
from bot.features.odds.views import texts
from bot.features.rolls.actions import dice
from bot.ui.interactions.calls import in_worker, run, sampler
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import OF_AN_ATTACK, OWN_FIGURE, Option, options, suggest
from bot.ui.interactions.responder import respond, show_so_far, working
from bot.ui.interactions.routes import Routes, everywhere
from bot.ui.message import Message
from bot.ui.text import plain
from bot.worker import WorkerJob
from rules.forecast import sizing
from rules.forecast.tally import Forecast, within
from rules.game import Strike
from rules.refusal import Refusal

routes = Routes()

CHANCE_SECONDS = 20
MARGIN, _FORECAST_SECONDS, _NEIGHBOUR_SECONDS = 0.03, 6, 2
_RISKS = WorkerJob[[Forecast], bytes](f"{actions.REPORTS}:risks", "quick")


def _with_chart(text: str, chart: bytes | None, private: bool) -> Message:
    files = {"diagramm.png": chart} if chart else {}
    return Message(text, private=private, files=files, alt=f"Diagramm zu: {plain(text)}")


async def _work_out(interaction: Interaction, job: Job[actions.OddsOrder]) -> None:
    private = True  # The reply is private until the order says otherwise.

    async def work() -> Message:
        nonlocal private
        order = await run(interaction, job)
        private = order.private
        text, chart = await in_worker(interaction, order.odds, CHANCE_SECONDS)
        return _with_chart(text, chart, private)

    await respond(interaction, work, lambda: private)


async def _forecast(interaction: Interaction) -> Message:
    """Shows the result as soon as it is known. The neighbouring fights and the chart follow."""
    setup = await run(interaction, actions.forecast())
    sample, seed = sampler(interaction), secrets.randbits(64)
    with working(interaction):
        result = await sample(setup, seed, within(MARGIN), _FORECAST_SECONDS)
    await show_so_far(interaction, Message(texts.forecast(setup, result, texts.PENDING)))
    kind, setups = sizing.neighbours(setup)
    others = {
        change: await sample(other, seed, within(sizing.MARGIN), _NEIGHBOUR_SECONDS)
        for change, other in setups.items()
    }
    chart = None
    with suppress(Refusal):  # The text has every number, so a busy worker may leave it alone.
        chart = await in_worker(interaction, _RISKS(result), CHANCE_SECONDS)
    return _with_chart(texts.forecast(setup, result, texts.neighbours(kind, others)), chart, True)


@routes.command(
    "Die genaue Chance: Wurf, Angriff oder Armdrücken",
    "Exact odds of a roll, an attack or arm wrestling",
)
@everywhere
@options(
    ausdruck=Option(
        "Ein Wurf oder eine Probe, etwa 2W6+3 oder Klettern",
        "A roll or a check, such as 2d6+3 or Klettern",
        suggest(dice.rollable, free=True),
    ),
    ziel=Option(
        "Ein Angriff auf diese Figur", "An attack on this figure", suggest(suggestions.targets)
    ),
    armdruecken=Option(
        "Armdrücken gegen diese Figur",
        "Arm wrestling against this figure",
        suggest(suggestions.targets),
    ),
    als=OWN_FIGURE,
    mod=Option("Zuschlag auf den Angriff", "Added to the attack"),
    **OF_AN_ATTACK,
)
async def chance(
    interaction: Interaction,
    ausdruck: str | None = None,
    gegen: str | None = None,
    ziel: str | None = None,
    armdruecken: str | None = None,
    als: str | None = None,
    waffe: str = "",
    art: str = "",
    lage: str = "",
    mod: int = 0,
    abwehr_mod: int = 0,
) -> None:
    strike = Strike(waffe, art, lage, mod, abwehr_mod)
    job = actions.chance(ausdruck, gegen, ziel, armdruecken, als, strike)
    await _work_out(interaction, job)


@routes.command(
    "Wie geht der Kampf wohl aus? Nur für die Spielleitung",
    "How will the fight likely end? For the GM only",
)
async def kampf_prognose(interaction: Interaction) -> None:
    await respond(interaction, lambda: _forecast(interaction), private=True)
