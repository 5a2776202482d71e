"""What is left after a shot."""

from bot.ui.lines import line
from bot.ui.text import escape, named, small
from bot.ui.viewer import Viewer
from rules.midgard.ammunition import LOW, AmmunitionSpent


@line.register
def _spent(event: AmmunitionSpent, viewer: Viewer) -> str:
    name = escape(event.name)
    if event.left > LOW:
        return small(f"{name} von {escape(event.who.name)}: noch {event.left}")
    left = f"nur noch {event.left}" if event.left else "keine mehr"
    return f"⚠️ {name} von {named(event.who)}: {left}"
