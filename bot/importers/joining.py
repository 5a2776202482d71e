"""Cells that make one entry together, such as LP and LP max, or Waffe, Angriff and Schaden."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from bot.importers import vocabulary
from bot.importers.reasons import FileReason
from bot.importers.records import Cell
from bot.importers.vocabulary import key, stem
from rules.game import AnyGame
from rules.midgard import words
from rules.midgard.game import Midgard
from rules.midgard.printed_names import armour_class
from rules.refusal import Refusal

_BARE_DAMAGE = re.compile(r"(\+? ?[0-9]+)[ /,;]+([0-9]*[WwDd][0-9]+(?: ?[+–-] ?[0-9]+)?)")
_RESISTANCE = re.compile(r"res(?:istenz)?\W+(?:gegen )?(geist|koerper)\w*\)?")


def joined(game: AnyGame, cells: list[Cell]) -> list[Cell]:
    cells = _pairs(cells)
    return _attacks(game, list(_armour(game, cells))) if isinstance(game, Midgard) else cells


def _pairs(cells: list[Cell]) -> list[Cell]:
    """Two numbers with a slash: current and maximum, or Resistenz of mind and body."""
    firsts: list[Cell] = []
    seconds: list[Cell] = []
    for cell in cells:
        header = key(cell.header)
        name, is_second = vocabulary.pool_part(header) or (cell.header, False)
        if found := _RESISTANCE.fullmatch(header):
            name, is_second = words.RESISTENZ, found[1] == "koerper"
        elif header in ("max", "maximum") and firsts and key(firsts[-1].header) in ("lp", "ap"):
            name, is_second = firsts[-1].header, True
        (seconds if is_second else firsts).append(replace(cell, header=name))
    for second in seconds:
        at = next((at for at, cell in enumerate(firsts) if cell.header == second.header), None)
        if at is None:
            firsts.append(second)
        else:
            firsts[at] = replace(firsts[at], text=f"{firsts[at].text}/{second.text}")
    return firsts


def _armour(game: Midgard, cells: list[Cell]) -> Iterator[Cell]:
    """An armour by its class, without a second cell that only repeats how much it protects."""
    suits = {
        cell: suit
        for cell in cells
        if key(cell.header) in vocabulary.ARMOUR and (suit := armour_class(game.rules, cell.text))
    }
    protection = {str(game.rules.ruestungen[suit]) for suit in suits.values()}
    for cell in cells:
        if key(cell.header) not in vocabulary.ARMOUR or cell.text not in protection:
            yield replace(cell, text=suits.get(cell, cell.text))


def _attacks(game: Midgard, cells: list[Cell]) -> list[Cell]:
    """An attack's parts come in any order. One that comes again begins the next attack."""
    groups: list[dict[str, Cell]] = []
    latest: dict[str, dict[str, Cell]] = {}  # by the number in headers such as `Schaden 2`
    for cell in cells:
        if bare := _BARE_DAMAGE.fullmatch(cell.text):
            cell = replace(cell, text=f"{bare[1]} ({bare[2]})")
        number = key(cell.header).removeprefix(stem(cell.header)).strip()
        attack = latest.get(number, {})
        part = _part(cell)
        if part == "whole":
            groups.append({part: cell})
            if _may_attack(game, cell, attack):
                latest[number] = groups[-1]
        elif attack and part not in attack and ("whole" not in attack or part == "damage"):
            attack[part] = cell
        else:
            groups.append({part: cell})
            latest[number] = groups[-1]
    return [cell for group in groups for cell in _attack(group)]


def _part(cell: Cell) -> str:
    header = stem(cell.header)
    if header == "schaden":
        return "damage"
    if header in ("angriff", "ew", "erfolgswert", "angriffswert") and cell.is_number:
        return "value"
    is_name = header in ("waffe", "waffen", "angriff") and not re.search("[0-9]", cell.text[2:])
    return "name" if is_name else "whole"


def _may_attack(game: Midgard, cell: Cell, latest: dict[str, Cell]) -> bool:
    """Whether a damage after it is its own: `Biss +7` under Waffe, or `+7` under Biss."""
    header = stem(cell.header)
    if header in ("waffe", "waffen", "angriff", "angriffe", *vocabulary.weapons_of(game)):
        return True
    is_between = latest and not latest.keys() & {"whole", "damage"}  # such as a Reichweite
    others = vocabulary.values_of(game) | {*vocabulary.ARMOUR, "schild"}
    return cell.is_number and not is_between and header not in others


def _attack(parts: dict[str, Cell]) -> list[Cell]:
    name, value, damage = (parts.get(part) for part in ("name", "value", "damage"))
    cell = replace(value, header=name.text) if name and value else parts.get("whole") or value
    if cell and damage:
        return [replace(cell, text=f"{cell.text} ({damage.text})")]
    if damage:
        raise damage.place.refusal(Refusal(FileReason.DAMAGE_WITHOUT_ATTACK, text=damage.text))
    return [cell] if cell else list(parts.values())
