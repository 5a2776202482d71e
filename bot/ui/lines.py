"""Events as text. Each area registers its own with `@line.register`."""

from collections.abc import Iterable
from functools import singledispatch

from bot.ui.game_view import game_views
from bot.ui.text import small
from bot.ui.viewer import Viewer
from rules.events import Event


@singledispatch
def line(event: Event, viewer: Viewer) -> str:
    """Markdown, maybe several lines; empty where this viewer has nothing to read."""
    raise NotImplementedError(type(event))


def told(events: Iterable[Event], viewer: Viewer, actor: int | None = None) -> str:
    """All that this viewer may read of them, under a note on dice that were entered by hand."""
    game_views()
    readable = [event for event in events if viewer.reads(event, actor)]
    lines = [entered(readable, viewer), *(line(event, viewer) for event in readable)]
    return "\n".join(filter(None, lines))


def entered(events: Iterable[Event], viewer: Viewer) -> str:
    """The note on dice that were entered by hand, if any were."""
    faces = [
        str(face) if who is None or viewer.sees(who) else "?"
        for event in events
        for who, pool in event.dice()
        for face in pool.faces[: pool.entered]
    ]
    if not faces:
        return ""
    return small("Von Hand eingegeben" + ("" if set(faces) == {"?"} else f": {' '.join(faces)}"))
