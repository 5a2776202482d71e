"""Runs of Gegner, and what the GM and the players set for them."""

from bot.ui.lines import line
from bot.ui.text import small
from bot.ui.viewer import Viewer
from rules.tempo import RunPaused


@line.register
def _run_paused(event: RunPaused, viewer: Viewer) -> str:
    if event.rounds:
        why = f"Seit {event.rounds} Runden war niemand gefragt, und nichts ist entschieden."
    else:
        why = "Mehr geht nicht auf einmal. Hält er gleich wieder an, spiel diesen Zug von Hand."
    return f"⏸️ **Der Kampf hält an.**\n{small(why)}"
