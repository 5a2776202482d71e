"""Spreadsheets: a row per figure, or a column of names with a column of values per figure."""

import re
from collections.abc import Sequence

from bot.importers import vocabulary
from bot.importers.cells import Entries
from bot.importers.grids import Grid
from bot.importers.reasons import FileReason
from bot.importers.records import Record, records
from bot.importers.sheets import Reading, Remarks, Sheet, Topic
from rules.game import AnyGame
from rules.games import game_types, load
from rules.midgard.game import Midgard
from rules.names import clean, fold
from rules.refusal import Refusal
from rules.ruleset.editing import TableRules

MAX_FIGURES = 500
_UNNAMED = re.compile(r"(?:Tabelle|Tabellenblatt|Blatt|Sheet) ?[0-9]*")


def read(grids: Sequence[Grid], file_stem: str, house: TableRules | None) -> Reading:
    remarks, found = Remarks(), []
    tables = [(grid, records(grid, house.game if house else None, remarks)) for grid in grids]
    if all(table is None for _, table in tables):
        raise Refusal(FileReason.NO_HEADER if grids else FileReason.EMPTY)
    for grid, table in tables:
        found += table or []
        if table is None:
            remarks.add(Topic.LEFT_OUT, grid.title)
    if not found:
        raise Refusal(FileReason.NO_FIGURES)
    if len(found) > MAX_FIGURES:
        raise Refusal(FileReason.TOO_MANY_FIGURES, limit=MAX_FIGURES, count=len(found))
    house = _house(found, house)
    numeric = {vocabulary.key(c.header) for r in found for c in r.cells if c.is_number}
    sheets: dict[str, Sheet] = {}
    for record in found:
        alone = sum(other.place.sheet == record.place.sheet for other in found) == 1
        title = (
            "" if len(found) == 1 and _UNNAMED.fullmatch(record.place.sheet) else record.place.sheet
        )
        fallback = (title or file_stem) if alone else ""
        sheet = _sheet(house.game, record, Entries(house.game, record, numeric, remarks), fallback)
        if sheets.setdefault(fold(sheet.name), sheet) is not sheet:
            raise record.place.refusal(Refusal(FileReason.NAME_TWICE, name=sheet.name))
    return Reading("Tabelle", house, tuple(sheets.values()), remarks.all())


def _house(found: Sequence[Record], house: TableRules | None) -> TableRules:
    """The table's rules, unless the headers are plainly another game's."""
    headers = {cell.header for record in found for cell in record.cells}
    games = {name: load(name) for name in game_types()} | (
        {house.game.name: house.game} if house else {}
    )
    fits = {name: _fit(game, headers, found[0]) for name, game in games.items()}
    best = max(fits, key=fits.__getitem__)
    if house and fits[best][0] and not fits[house.game.name][0]:
        raise Refusal(FileReason.OTHER_GAME, game=best, here=house.preset)
    return house or TableRules(best)


def _fit(game: AnyGame, headers: set[str], first: Record) -> tuple[bool, int]:
    """Whether the first figure is this game's by more than its LP, and how many headers are."""
    headers = {vocabulary.key(name) for one in headers for name in vocabulary.named_in(one, game)}
    known = len(headers & vocabulary.values_of(game))
    try:
        game.create(Entries(game, first, set(), Remarks()).block)
    except Refusal:
        return False, known
    whole = {
        *vocabulary.ENTRIES,
        *(vocabulary.MIDGARD_ENTRIES if game.name == Midgard.name else ()),
    }
    return known > 1 or bool(headers & whole), known


def _sheet(game: AnyGame, record: Record, entries: Entries, fallback: str) -> Sheet:
    try:
        if not entries.name and not fallback:
            raise Refusal(FileReason.NO_NAME)
        name = clean(entries.name or fallback)
        figure = game.create(entries.block)
    except Refusal as cause:
        quoted = str(cause.facts.get("entry", ""))
        places = [place for entry, place in entries.entries if quoted and quoted in entry]
        raise (places[-1] if places else record.place).refusal(cause) from None
    return Sheet(name, ", ".join(game.notation(figure)), open=tuple(entries.gaps))
