"""What keeps a figure from resting."""

from bot.features.recovery import events
from bot.ui.lines import line
from bot.ui.text import escape, named, small
from bot.ui.viewer import Viewer


@line.register
def _still_fighting(event: events.StillFighting, viewer: Viewer) -> str:
    return f"{named(event.who)} kämpft gerade woanders und schläft nicht."


@line.register
def _not_bandaged(event: events.NotBandaged, viewer: Viewer) -> str:
    return small(f"{escape(event.who.name)} ist unverletzt oder schon versorgt.")
