"""Keys and values to offer somebody who is changing a rule."""

from collections.abc import Mapping
from typing import Any

from rules import games
from rules.names import same
from rules.ruleset.documents import preset_document, preset_game
from rules.ruleset.editing import RESET, TableRules, locate, written
from rules.ruleset.model import by_path, flat


def keys(house: TableRules, typed: str) -> list[str]:
    """Every key, those of rows last; and the keys of a new row whose name is being typed."""
    document, new_rows = house.document, house.game.rules.new_rows
    paths = sorted(by_path(document), key=lambda path: path[0] in new_rows)
    table, row, *_ = (part.strip() for part in f"{typed}.".split("."))
    if row and (section := same(table, new_rows)) and not same(row, document[section]):
        paths += by_path({section: {row: new_rows[section]}})
    return [".".join(path) for path in paths]


def values(house: TableRules, typed_key: str) -> list[str]:
    """The current value first."""
    path, value = locate(house, typed_key)
    key, game = ".".join(path), preset_game(house.preset)
    presets = [flat(preset_document(name)) for name in games.presets() if preset_game(name) == game]
    usual = [preset[key] for preset in presets if key in preset]
    offered = dict.fromkeys(map(written, [value, *usual, *_alike(house.document, path, value)]))
    first, *others = offered
    return [first, *others[:20], RESET, *others[20:]]


def _alike(document: Mapping[str, Any], path: list[str], value: Any) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1]
    if isinstance(value, list):
        return []
    if len(path) == 3:
        return [row[path[2]] for row in document[path[0]].values()]
    # A name from one of the rule set's lists or tables can be swapped for another from there.
    groups = [names for names in document.values() if isinstance(names, list | dict)]
    return [name for names in groups if value in names for name in names]
