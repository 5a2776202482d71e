"""What keeps a figure from resting."""

from bot.features.recovery import events
from bot.ui.lines import line
from bot.ui.text import named
from bot.ui.viewer import Viewer


@line.register
def _still_fighting(event: events.StillFighting, viewer: Viewer) -> str:
    return f"{named(event.who)} kämpft gerade woanders und schläft nicht."
