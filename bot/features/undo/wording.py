"""A change that was taken back."""

from bot.features.undo import events
from bot.ui.lines import line
from bot.ui.text import bold, escape
from bot.ui.viewer import Viewer


@line.register
def _undone(event: events.Undone, viewer: Viewer) -> str:
    return f"↩️ Zurückgenommen: {escape(event.command)} von {bold(event.user_name)}"
