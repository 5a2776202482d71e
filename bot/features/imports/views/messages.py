"""The messages around an import and an export."""

import re
from typing import Any

from discord import ButtonStyle, ui

from bot.features.imports.actions.imports import Pending
from bot.features.imports.actions.since import Since
from bot.features.imports.controls import ConfirmImport, ImportAsNew, ShowSinceImport
from bot.features.imports.events import Difference
from bot.features.imports.views.report import report
from bot.importers.sheets import Reading
from bot.ui import sheets
from bot.ui.control import Cancel
from bot.ui.message import MAX_TEXT, Message, button, length
from bot.ui.text import bold, escape, small
from rules.figure import Figure
from rules.names import fold


def with_report(messages: list[Message], reading: Reading, more: str = "") -> list[Message]:
    """Under the sheet where there is room, else in a private message after it."""
    if not (text := "\n\n".join(filter(None, [more, report(reading)]))):
        return messages
    if length(joined := f"{messages[0].text}\n\n{text}") > MAX_TEXT:
        return [*messages, Message(text, private=True)]
    messages[0].text = joined
    return messages


def review(pending: Pending) -> Message:
    lines = []
    for sheet, difference in zip(pending.reading.sheets, pending.differences, strict=True):
        if difference is None:
            lines.append(f"{bold(sheet.name)} kommt neu dazu.")
            continue
        if fold(sheet.name) != fold(difference.name):
            lines.append(f"{bold(sheet.name)} heißt hier {bold(difference.name)}.")
        if difference.changes_anything:
            lines += [f"{bold(difference.name)} gibt es schon.", changes(difference)]
        else:
            lines.append(f"{bold(difference.name)} hat schon genau diese Werte.")
        if difference.kept:
            lines.append("Diese Vorräte bleiben wie am Tisch:")
            lines += [f"- {escape(k.name)}: {k.here} (Datei: {k.in_file})" for k in difference.kept]
    buttons = [button("Als neue Figur", ImportAsNew(pending.id)), button("Abbrechen", Cancel())]
    if any(difference is None or difference.changes_anything for difference in pending.differences):
        label = "Spielleitung fragen" if pending.needs_gm else "Aktualisieren"
        buttons.insert(0, button(label, ConfirmImport(pending.id), style=ButtonStyle.success))
        lines.append(small("Die jetzigen LP, AP, Effekte und Vorräte wie Gold und EP bleiben."))
    elif any(difference and difference.is_other_file for difference in pending.differences):
        buttons.insert(0, button("Datei merken", ConfirmImport(pending.id)))
        lines.append(small("Merke ich mir die Datei, zählen die Änderungen ab jetzt von ihr an."))
    return Message("\n".join(lines), [buttons], private=True)


def exported(figure: Figure, file: bytes, was_imported: bool) -> Message:
    name, rows = figure.name, [[since_import_button(figure)]] * was_imported
    stem = "-".join(re.findall("[a-z0-9]+", fold(name))) or "figur"
    text = f"Die Datei von {bold(name)}. `/figur import` liest sie, auch auf einem anderen Server."
    return Message(text, rows, private=True, files={f"{stem}.json": file})


def since_import_button(figure: Figure) -> ui.Button[Any]:
    return button("Änderungen seit dem Import", ShowSinceImport(figure.id))


def since_import(since: Since) -> Message:
    """One change on each line, to be ticked off in the other program."""
    lines = [
        f"- {escape(now.name)}: {then} → **{now.count}** ({now.count - then:+})"
        for now, then in since.counts
    ]
    for title, entries in sheets.compared(since.before, since.after).items():
        lines += [f"- {title}: {escape(entry)}" for entry in entries]
    if not lines:
        return Message(f"Bei {bold(since.name)} ist alles wie im letzten Import.", private=True)
    hint = "Trag das in MOAM, MAGUS oder deine Tabelle ein. Der nächste Import leert die Liste."
    lines = [f"{bold(since.name)} seit dem letzten Import:", *lines, small(hint)]
    return Message("\n".join(lines), private=True, accent=sheets.COLOUR)


def changes(difference: Difference) -> str:
    return sheets.changes(difference.before, difference.after)
