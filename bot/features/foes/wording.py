"""Gegner that have come into a scene."""

from bot.features.foes import events
from bot.ui.lines import line
from bot.ui.text import listed, named
from bot.ui.viewer import Viewer


@line.register
def _foes_added(event: events.FoesAdded, viewer: Viewer) -> str:
    foes = listed(map(named, event.foes))
    if event.hidden:
        return f"Verborgen bis `/kampf aufdecken`: {foes}"
    return (
        f"Vorbereitet und bis `/kampf start` verborgen: {foes}"
        if event.prepared
        else f"Neu: {foes}"
    )
