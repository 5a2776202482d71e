"""Spells for a Zauberbuch, from a catalogue of MAGUS or a spreadsheet. This is a worker's job."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from bot.importers import magus_xml, spell_cells
from bot.importers.adventurer import midgard_house
from bot.importers.grids import DATE, UNCALCULATED, Grid, any_grids
from bot.importers.reasons import FileReason
from bot.importers.records import TOTALS, Place
from bot.importers.sheets import Catalogue
from bot.importers.text import MAX_FILE
from bot.importers.vocabulary import key
from rules.midgard import spell_terms, words
from rules.midgard.figure import Spell
from rules.midgard.game import Midgard
from rules.midgard.model import MidgardRules
from rules.names import clean, fold, same
from rules.refusal import Refusal
from rules.ruleset.editing import TableRules
from rules.typography import without_quotes

MAX_SPELLS = 4000  # so that the export of a full Zauberbuch fits
# By the names of MAGUS's attributes, where it has one.
_COLUMNS = {
    "Name": ("name", "zauber", "spruch", "zauberspruch", "zaubername", "bezeichnung"),
    "AP": ("ap", "kosten", "ap-kosten", "ap kosten", "kosten (ap)", "ap-verbrauch", "verbrauch"),
    "Zauberdauer": ("zauberdauer", "zd"),
    "Wirkungsdauer": ("wirkungsdauer", "wd", "dauer"),
    "Wirkungsziel": ("wirkungsziel", "wz", "ziel", "resistenz"),
    "Wirkungsbereich": ("wirkungsbereich", "wb"),
    "Schaden": ("schaden",),
    "Heilung": ("heilung", "heilt"),
    "Werte": ("werte", "wirkung", "folgen", "effekt"),
}
_HEADERS = {header: column for column, headers in _COLUMNS.items() for header in headers}
_ATTRIBUTES = ("Name", "AP", "Zauberdauer", "Wirkungsdauer", "Wirkungsziel", "Wirkungsbereich")
_AGAINST = {fold(word)[0]: word for word in (words.MIND, words.BODY, words.AMBIENT)}
_ONESELF = ("Zauberer", "selbst", "Z")
_NOTHING = ("", "-", "–", "—")


def read(data: bytes, house: TableRules) -> Catalogue:
    game = midgard_house(house).game
    assert isinstance(game, Midgard)
    if len(data) > MAX_FILE:
        raise Refusal(FileReason.TOO_LARGE)
    if b"<Spruch " in data:
        found = _of_magus(data, game.rules)
    else:
        found = _of_tables(_grids(data), game.rules)
    if not found.spells:
        raise Refusal(FileReason.NO_SPELLS)
    return found


def _require_room(count: int) -> None:
    if count > MAX_SPELLS:
        raise Refusal(FileReason.TOO_MANY_SPELLS, limit=MAX_SPELLS, count=count)


def _of_magus(data: bytes, rules: MidgardRules) -> Catalogue:
    """Nobody can mend such a file, so what it leaves open is asked at the casting."""
    root, _ = magus_xml.parse(data)
    elements = root.xpath("//Spruch[normalize-space(@Name)]")
    _require_room(len(elements))
    spells: dict[str, Spell] = {}
    skipped, repeated = [], []
    for element in elements:
        cells = {name: element.get(name, "").strip() for name in _ATTRIBUTES}
        if cells["AP"] in _NOTHING:
            skipped.append(cells["Name"])
            continue
        try:
            spell = _spell(cells, rules, strict=False)
        except Refusal as cause:
            raise Place("", element.sourceline).refusal(cause) from None
        if spells.setdefault(fold(spell.name), spell) != spell:
            repeated.append(f"{spell.name} ({element.get('AP')} {words.AP})")
    without_cost = tuple(name for name in skipped if fold(name) not in spells)
    return Catalogue(tuple(spells.values()), without_cost, tuple(repeated))


def _grids(data: bytes) -> list[Grid]:
    try:
        return any_grids(data, lambda cells: len(_columns(cells)))
    except Refusal as refusal:
        if refusal.reason is FileReason.UNKNOWN_FORMAT:
            raise Refusal(FileReason.NO_SPELLS) from None
        raise


def _columns(cells: Iterable[str]) -> set[str]:
    return {_HEADERS[key(cell)] for cell in cells if key(cell) in _HEADERS}


def _of_tables(grids: list[Grid], rules: MidgardRules) -> Catalogue:
    left_out: dict[str, None] = {}
    rows = [row for grid in grids for row in _rows(grid, left_out)]
    _require_room(len(rows))
    spells: dict[str, Spell] = {}
    skipped = []
    for place, cells in rows:
        if cells.keys() == {"Name"} and not re.search("[0-9] ?AP|[;,|\t].*[0-9]", cells["Name"]):
            skipped.append(cells["Name"])
            continue
        try:
            spell = _spell(cells, rules, strict=True)
        except Refusal as cause:
            raise place.refusal(cause) from None
        if spells.setdefault(fold(spell.name), spell) != spell:
            raise place.refusal(Refusal(FileReason.SPELL_TWICE, name=spell.name))
    return Catalogue(tuple(spells.values()), tuple(skipped), tuple(left_out))


def _rows(grid: Grid, left_out: dict[str, None]) -> Iterator[tuple[Place, dict[str, str]]]:
    """Each spell's cells by column. Tables may stand below each other."""
    headers: dict[int, str] = {}
    for number, row in grid.rows.items():
        if "Name" in (found := _columns(row.values())) and found & {"AP", "Werte"}:
            if same(words.LP, row.values()):  # a table of figures
                raise Refusal(FileReason.NO_SPELLS)
            headers = row
        elif key(first := next(iter(row.values()))) in TOTALS:
            left_out[first] = None
        elif headers:
            if cells := _cells(Place(grid.title, number), row, headers, left_out):
                yield Place(grid.title, number), cells
        elif len(row) > 1:  # more than a title
            left_out[" ".join(row.values())] = None
    if grid.title and not headers:
        left_out[grid.title] = None


def _cells(
    place: Place, row: Mapping[int, str], headers: Mapping[int, str], left_out: dict[str, None]
) -> dict[str, str]:
    cells: dict[str, str] = {}
    for at, text in row.items():
        header, here = headers.get(at, ""), replace(place, column=at)
        column = _HEADERS.get(key(header))
        if not header and (at > 1 or not text.isdigit()):  # else the rows are just numbered
            raise here.refusal(Refusal(FileReason.CELL_WITHOUT_HEADER, text=text))
        if column is None:
            left_out |= {header: None} if header else {}
        elif text == DATE:
            raise here.refusal(Refusal(FileReason.CELL_IS_A_DATE, header=header))
        elif text == UNCALCULATED:
            raise here.refusal(Refusal(FileReason.NEVER_CALCULATED))
        elif column in cells and column != "Werte":
            raise here.refusal(Refusal(FileReason.COLUMN_TWICE, header=header))
        elif text not in _NOTHING:
            cells[column] = f"{cells[column]}, {text}" if column in cells else text
    return cells


def _spell(cells: Mapping[str, str], rules: MidgardRules, strict: bool) -> Spell:
    if not cells.get("Name"):
        raise Refusal(FileReason.NO_NAME)
    name = clean(without_quotes(re.sub("^'(?=[=+@-])", "", cells["Name"])))
    own = cells.get("Werte", "")
    terms = [
        _cost(name, cells.get("AP", ""), own, strict),
        cells.get("Schaden", ""),
        cells.get("Heilung") and f"{words.HEALS} {cells['Heilung']}",
        _against(cells.get("Wirkungsziel", ""), strict),
        own,
    ]
    spell = spell_terms.read(name, ", ".join(filter(None, terms)), rules)
    if same(cells.get("Wirkungsbereich", ""), _ONESELF) and not spell.does_something:
        spell = replace(spell, helpful=True, resisted=False, dodged=False)
    if (lasts := cells.get("Wirkungsdauer", "")) not in (*_NOTHING, "0"):
        spell = replace(spell, lasts=spell_cells.one_term(lasts))
    return replace(spell, seconds=_seconds(cells.get("Zauberdauer", ""), strict) or spell.seconds)


def _cost(name: str, text: str, terms: str, strict: bool) -> str:
    if not text:
        if not spell_terms.has_cost(terms):
            raise Refusal(FileReason.NO_COST, name=name)
        return ""
    if (cost := spell_cells.cost(text)) is None and strict:
        raise Refusal(FileReason.BAD_COST, name=name, text=text)
    return cost or spell_cells.asked(text)


def _against(text: str, strict: bool) -> str:
    """In a spreadsheet it may be any answer, such as `Abwehr`, and the notation checks it."""
    return _AGAINST.get(fold(text)) or same(text, _AGAINST.values()) or (text if strict else "")


def _seconds(text: str, strict: bool) -> int:
    seconds = spell_cells.seconds(text)
    if seconds is None and strict and text and not fold(text).startswith("var"):
        raise Refusal(FileReason.BAD_TIME, text=text)
    return seconds or 0
