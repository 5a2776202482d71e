"""A user's macros, each named as a roll would name it."""

from collections.abc import Sequence

from bot.features.macros.actions import MAX_MACROS, spelling
from bot.features.macros.stored import Macro
from bot.ui.message import Message
from bot.ui.text import bold, escape


def listing(macros: Sequence[Macro]) -> Message:
    if not macros:
        return Message("Du hast noch kein Makro. `/makro speichern` legt eins an.", private=True)
    lines = [f"{bold(spelling(m.name) or m.name)}: {escape(m.expression)}" for m in macros]
    head = f"Deine Makros für `/wurf` ({len(macros)} von {MAX_MACROS}):"
    return Message("\n".join([head, *lines]), private=True)
