"""What only the GM reads."""

from collections.abc import Sequence

from bot.ui.message import Message
from bot.ui.text import escape, named, small
from rules.inflicting import Recalled


def recalled(events: Sequence[Recalled]) -> Message:
    lines = (f"{named(event.who)}: {escape(note)}" for event in events for note in event.notes)
    hint = small("Das spielt der Bot nicht selbst. Nimm dafür `/effekt setzen` oder `/schaden`.")
    return Message("\n".join([*dict.fromkeys(lines), hint]), private=True)
