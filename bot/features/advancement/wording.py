"""The button under an award."""

from bot.core.outcome import Outcome
from bot.features.advancement import views
from bot.features.advancement.actions import AdvancementReason
from bot.features.advancement.events import PointsToSpend
from bot.ui.lines import line
from bot.ui.message import Row
from bot.ui.prompt import buttons
from bot.ui.refusals import register
from bot.ui.viewer import Viewer

register(
    {
        AdvancementReason.NOTHING_AFFORDABLE: "Die Punkte von {names} reichen für keine Stufe. "
        "Neue vergibt die Spielleitung mit `/punkte`.",
    }
)


@line.register
def _points_to_spend(event: PointsToSpend, viewer: Viewer) -> str:
    return ""


@buttons.register
def _advance(event: PointsToSpend, outcome: Outcome, viewer: Viewer) -> list[Row]:
    return [[views.advance_button()]]
