"""A Zauberbuch, one of its spells, and its file."""

import csv
import io

from bot.features.spellbook.actions.pages import Book
from bot.ui.message import Message
from bot.ui.text import bold, escape, small
from rules.midgard import spell_terms
from rules.midgard.figure import Spell
from rules.midgard.shipped_spells import shipped
from rules.names import fold

_MOST_NAMES = 1400  # characters


def _origin(book: Book) -> str:
    edition = book.rules.spell_edition
    text = f"Mitgeliefert nach der {edition}. Auflage, aus Fan-Quellen."
    if book.rules.auflage != edition:
        text += f" Die Zauber der {book.rules.auflage}. kennt der Bot nicht."
    return text


def overview(book: Book) -> Message:
    names = book.names()
    lines = [f"**Zauberbuch:** {len(names)} Zauber"]
    if book.own:
        lines.append(f"Von diesem Tisch eingetragen: {len(book.own)}")
    if len(listing := " · ".join(map(escape, names))) <= _MOST_NAMES:
        lines.append(listing)
    lines += [
        "Einen Zauber zeigt `/zauberbuch zeigen` mit `name`, alle `/zauberbuch export`.",
        small(_origin(book)),
    ]
    return Message("\n".join(lines), private=True)


def page(book: Book, spell: Spell) -> Message:
    own, lines = book.own.get(fold(spell.name)), [bold(spell.name)]
    lines += [f"- {escape(part)}" for part in spell_terms.parts(spell_terms.write(spell))]
    if spell.asked:
        lines.append("Die Kosten fragt `/zauber` jedes Mal ab.")
    if own is None:
        lines.append(small(_origin(book)))
    elif own != spell and fold(spell.name) in shipped(book.rules):
        lines.append(
            small("Die Kosten hat dieser Tisch eingetragen, die Wirkung ist mitgeliefert.")
        )
    else:
        lines.append(small("Von diesem Tisch eingetragen."))
    return Message("\n".join(lines), private=True)


def exported(book: Book) -> Message:
    file = io.StringIO()
    rows = [(_as_text(spell.name), spell_terms.write(spell)) for spell in book.spells()]
    csv.writer(file, delimiter=";").writerows([("Name", "Werte"), *rows])
    text = f"Alle {len(rows)} Zauber als Tabelle. `/zauberbuch import` liest sie wieder ein."
    files = {"zauberbuch.csv": file.getvalue().encode("utf-8-sig")}
    return Message(text, private=True, files=files)


def _as_text(name: str) -> str:
    """So that a spreadsheet takes it for no formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
