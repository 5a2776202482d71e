"""The GM's controls for a run of Gegner."""

from bot.features.fight.actions import run
from bot.features.fight.actions.turn import Moment
from bot.features.fight.controls import LetRun, StopRuns, TakeByHand
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on


@on(LetRun, "Gegner handeln")
async def _let_run(interaction: Interaction, click: LetRun) -> None:
    await perform(interaction, run.let_run(Moment(click.ticket, click.used)))


@on(TakeByHand, "Gegner handeln")
async def _take(interaction: Interaction, click: TakeByHand, *figures: str) -> None:
    by_hand = tuple(map(int, figures))
    await perform(interaction, run.let_run(Moment(click.ticket, click.used), by_hand))


@on(StopRuns, "Anhalten")
async def _stop(interaction: Interaction, click: StopRuns) -> None:
    await perform(interaction, run.stop(click.fight, click.stopped))
