"""A critical table, its form, and the criticals that are still open."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.features.criticals.actions import Shown
from bot.features.criticals.controls import EditTable, ResetTable, SaveTable, Settle
from bot.ui.crowds import called
from bot.ui.message import MAX_ROWS, Accent, Field, Message, Row, button, form, length, squeezed
from bot.ui.text import escape, named, shortened, small
from rules import consequence_notation
from rules.figure import Who
from rules.midgard import critical_tables as tables
from rules.midgard.due import Due

TITLES = {
    tables.DAMAGE: "Kritischer Schaden",
    tables.ATTACK_FUMBLE: "Patzer beim Angriff",
    tables.DEFENCE: "Kritische Abwehr",
    tables.DEFENCE_FUMBLE: "Patzer bei der Abwehr",
    tables.SPELL: "Kritischer Zauber",
    tables.SPELL_FUMBLE: "Patzer beim Zaubern",
}
BORROWED = "Tabelle der 5. Auflage"
_FORM_ROOM = 4000


def offer(who: Who, table: str, number: int, among: Sequence[Who]) -> Row:
    label = f"Anwenden: {squeezed(called(who, among), 16)} [{number}]"
    return [
        button(label, Settle(who.id, table, number), style=ButtonStyle.danger),
        button("Verwerfen", Settle(who.id, table, number, False)),
    ]


def due(found: Sequence[tuple[Who, Due]]) -> Message:
    if not found:
        return Message("Kein kritischer Erfolg und kein Patzer ist offen.", private=True)
    shown = found[:MAX_ROWS]
    lines = [
        f"{named(who)}: {TITLES[one.table]} [{one.number}]\n"
        + small(escape(shortened(consequence_notation.write(one.fate.consequences), 200)))
        for who, one in shown
    ]
    if more := len(found) - len(shown):
        lines.append(f"Danach sind noch {more} offen.")
    keys = dict.fromkeys((who, one.table, one.number) for who, one in shown)
    rows = [offer(*key, among=[who for who, _ in shown]) for key in keys]
    return Message("\n".join(["Noch nicht angewendet:", *lines]), rows, private=True)


def table(shown: Shown) -> Message:
    source = "Eure eigene Tabelle" if shown.own else BORROWED
    if shown.borrowed:
        source += "; eine andere kennen wir nicht"
    lines = [f"**{TITLES[shown.table]}**", small(source), *map(_row, shown.rows)]
    if not shown.rows:
        lines[1] = "Dafür habe ich keine Tabelle. Die Spielleitung kann eine eintragen."
    controls = [button("Ändern", EditTable(shown.table))]
    if shown.own:
        controls.append(button("Zurück zur Vorgabe", ResetTable(shown.table)))
    rows = [controls] if shown.changeable else []
    return Message("\n".join(lines), rows, private=True, accent=Accent.INFO)


def _row(row: tables.Row) -> str:
    cases = f" ({', '.join(row.cases)})" if row.cases else ""
    text = f"**{row.span.replace('-', '–')}**{cases} {escape(row.text)}"
    return text if row.is_harmless or not row.notation else f"{text}\n{small(escape(row.notation))}"


def editor(shown: Shown) -> ui.Modal:
    """A table that the form cannot hold whole is not put into it in part."""
    text = tables.write(shown.rows)
    field = Field(
        "zeilen",
        "Je Zeile: 01-10 Text | Folgen",
        "01-90 Nichts passiert | nichts\n91-00 Gestürzt | liegend, 1W6 AP",
        text if length(text) <= _FORM_ROOM else "",
        _FORM_ROOM,
    )
    return form(TITLES[shown.table], [field], SaveTable(shown.table))
