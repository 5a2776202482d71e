"""Imports: what became of a known figure, and why a file is refused."""

from discord import ButtonStyle

from bot.core.outcome import Outcome
from bot.features.imports.actions.imports import ImportReason
from bot.features.imports.actions.since import SinceReason
from bot.features.imports.controls import DecideImport
from bot.features.imports.events import FileNoted, RenewalAsked, RenewalTurnedDown, SheetRenewed
from bot.features.imports.views.messages import changes
from bot.importers.reasons import FileReason
from bot.ui.lines import line
from bot.ui.message import Row, button
from bot.ui.prompt import buttons
from bot.ui.refusals import register
from bot.ui.text import escape, listed, named
from bot.ui.viewer import Viewer

_FORMATS = (
    "Es gehen JSON aus MOAM, XML aus MAGUS (.magus), Dateien von `/figur export` und Tabellen "
    "als CSV oder xlsx."
)


@line.register
def _renewed(event: SheetRenewed, viewer: Viewer) -> str:
    details = f"\n{changes(event.difference)}" if viewer.sees(event.who) else ""
    return f"{named(event.who)} hat neue Werte aus einer Datei.{details}"


@line.register
def _noted(event: FileNoted, viewer: Viewer) -> str:
    return f"Die Änderungen von {named(event.who)} zählen ab jetzt von der neuen Datei an."


@line.register
def _asked(event: RenewalAsked, viewer: Viewer) -> str:
    lines = [
        f"{named(who)} soll neue Werte aus einer Datei bekommen.\n{changes(difference)}"
        for who, difference in zip(event.figures, event.differences, strict=True)
    ]
    return "\n".join([*lines, "Die Spielleitung entscheidet."])


@line.register
def _turned_down(event: RenewalTurnedDown, viewer: Viewer) -> str:
    return f"Die Werte von {escape(listed(event.names))} bleiben, wie sie sind."


def _column(number: int) -> str:
    above, letter = divmod(number - 1, 26)
    return (_column(above) if above else "") + chr(ord("A") + letter)


def _at(sheet: str, row: int, column: int, cause: str) -> str:
    parts = [sheet and f"Blatt „{sheet}“", row and f"Zeile {row}"]
    parts.append(column and f"Spalte {_column(column)}")
    place = ", ".join(str(part) for part in parts if part)
    return f"{place}: {cause}" if place else cause


register(
    {
        ImportReason.OUTDATED: "Die Figur hat sich inzwischen geändert. Importiere die Datei noch "
        "einmal, dann siehst du die jetzigen Unterschiede.",
        ImportReason.NOT_FETCHED: "Discord hat die Datei nicht herausgegeben. Häng sie noch einmal "
        "an.",
        SinceReason.NOT_IMPORTED: "Für {name} habe ich keine Datei, die zu den Regeln dieses "
        "Tischs passt. Hol sie mit `/figur import`, dann zähle ich die Änderungen ab da.",
        FileReason.TOO_LARGE: "Die Datei ist größer als 8 MiB. Speichere sie ohne Bilder, oder "
        "teile sie auf.",
        FileReason.EMPTY: f"Die Datei ist leer. {_FORMATS}",
        FileReason.UNKNOWN_FORMAT: f"Dieses Format kann ich nicht lesen. {_FORMATS} Werte aus "
        "einem PDF kopierst du als Text in `/figur neu` oder `/vorlage formular`.",
        FileReason.IS_A_RULE_SET: "Das ist ein Regelwerk, keine Figur. Die Spielleitung lädt es "
        "mit `/regeln import`.",
        FileReason.IS_MOAMS_CSV: "Das ist der CSV-Export von MOAM, und den lese ich nicht. "
        "Exportiere die Figur in MOAM als JSON und häng diese Datei an.",
        FileReason.OTHER_GAME: "Die Datei gehört zum Regelwerk {game}, hier gilt aber {here}. "
        "Importiere sie an einem passenden Tisch oder in einem Kanal ohne Tisch.",
        FileReason.IN_FIGURE: "{name}: {cause}",
        FileReason.BROKEN_JSON: "Die JSON-Datei ist in Zeile {line} beschädigt oder abgeschnitten. "
        "Exportiere sie noch einmal.",
        FileReason.BROKEN_XML: "Die MAGUS-Datei ist ab Zeile {line} so beschädigt, dass Werte "
        "fehlen würden. Speichere sie in MAGUS noch einmal.",
        FileReason.XML_ENTITIES: "Die Datei definiert eigene XML-Entitäten, und die lese ich "
        "nicht. Speichere sie mit ihrem Programm noch einmal.",
        FileReason.BAD_FIELD: "In der Datei fehlt „{field}“, oder dort steht etwas Unerwartetes. "
        "Berichtige das Feld, oder exportiere die Figur noch einmal.",
        FileReason.NEWER_VERSION: "Die Datei stammt von einer neueren Version des Bots. Bitte die "
        "Person, die ihn betreibt, um ein Update.",
        FileReason.NEEDS_HOUSE_RULES: "Die Figur braucht Hausregeln, die es an diesem Tisch nicht "
        "gibt. Hol sie vom alten Tisch mit `/regeln export` und `/regeln import`. {cause}",
        FileReason.BROKEN_WORKBOOK: "Die Arbeitsmappe ist beschädigt. Speichere sie noch einmal "
        "als xlsx oder CSV.",
        FileReason.UNPACKS_TOO_LARGE: "Die Arbeitsmappe ist entpackt größer als {limit} MiB. "
        "Speichere das Blatt mit den Werten als CSV.",
        FileReason.TABLE_TOO_LARGE: "Die Tabelle hat mehr als {limit} Zellen. Teile sie auf.",
        FileReason.NO_HEADER: "Ich finde keine Überschriften wie Name, LP, AP oder Stärke. Sie "
        f"gehören in eine Zeile über die Figuren oder in die Spalte neben die Werte. {_FORMATS}",
        FileReason.NO_FIGURES: "In der Datei steht keine Figur. In einer Tabelle gehört unter die "
        "Überschriften für jede eine Zeile.",
        FileReason.TOO_MANY_FIGURES: "In der Datei stehen {count} Figuren, und mehr als {limit} "
        "nehme ich nicht. Teile sie auf.",
        FileReason.AT: _at,
        FileReason.OPEN_QUOTE: "Zeile {line}: Ein Anführungszeichen wird nicht geschlossen, oder "
        "eine Zelle ist viel zu lang. Berichtige die Zeile.",
        FileReason.NO_NAME: "Der Name fehlt. Trag ihn unter der Überschrift „Name“ ein.",
        FileReason.NAME_TWICE: "{name} steht zweimal in der Datei. Gib einer Figur einen anderen "
        "Namen, oder streich sie.",
        FileReason.CELL_WITHOUT_HEADER: "Zu „{text}“ gibt es keine Überschrift. Ergänze sie oder "
        "leere die Zelle. In einer CSV-Datei gehört ein Text mit Kommas in Anführungszeichen.",
        FileReason.NOT_A_NUMBER: "Bei „{header}“ steht „{text}“. Trag eine ganze Zahl ein, oder "
        "leere die Zelle.",
        FileReason.NOT_ONE_FOR_EACH: "Bei „{header}“ steht „{text}“. Trag {count} Werte mit "
        "Schrägstrich dazwischen ein, oder gib jedem eine eigene Spalte.",
        FileReason.DAMAGE_WITHOUT_ATTACK: "Zum Schaden „{text}“ fehlt der Wert des Angriffs. Trag "
        "ihn unter der Überschrift „Angriff“ ein, oder leere die Zelle.",
        FileReason.WHICH_SHIELD: "Bei „Schild“ steht nur „{text}“. Schreib dazu, welcher es ist, "
        "etwa `kleiner Schild +2`.",
        FileReason.CELL_IS_A_DATE: "Bei „{header}“ steht ein Datum; das macht eine Tabelle aus "
        "Eingaben wie 9/14. Formatiere die Zelle als Text und trag den Wert noch einmal ein.",
        FileReason.NEVER_CALCULATED: "Hier steht eine Formel ohne Ergebnis. Öffne die Mappe und "
        "speichere sie noch einmal, oder trag die Zahl selbst ein.",
    }
)


@buttons.register
def _agree(event: RenewalAsked, outcome: Outcome, viewer: Viewer) -> list[Row]:
    draft = event.draft, event.owner
    agree = button("Werte zulassen", DecideImport(*draft, True), style=ButtonStyle.success)
    return [[agree, button("Ablehnen", DecideImport(*draft, False))]]
