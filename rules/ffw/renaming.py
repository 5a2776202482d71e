"""When a group renames its talents, formulas, specialisations and figures follow."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.rollers import seeded
from rules.ffw.figure import FfwFigure
from rules.ffw.reasons import FfwReason
from rules.ffw.ruleset import WORDS, FfwRules
from rules.names import fold, same
from rules.refusal import Refusal
from rules.ruleset.documents import Document, preset_document, preset_game, preset_names
from rules.ruleset.model import at

_NAMING_TALENTS = {
    "initiative": ("wurf", "gleichstand"),
    "angriff": ("physisch", "magisch"),
    "ausweichen": ("wurf",),
    "verteidigung": ("physisch", "magisch"),
    "heilung": ("talent", "verband"),
    "armdruecken": ("wurf",),
}


def successors(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Each old talent's new name: the same one, else a new one in its position, else the next."""
    found = {talent: kept for talent in old if (kept := same(talent, new))}
    for talent, in_its_position in zip(old, new, strict=False):
        if talent not in found and in_its_position not in found.values():
            found[talent] = in_its_position
    gone = [talent for talent in old if talent not in found]
    fresh = [talent for talent in new if talent not in found.values()]
    return found | dict(zip(gone, fresh, strict=False))


def follow(old: Mapping[str, Any], new: Document) -> Document:
    """Rewrites the texts that the change left alone, or reset to a preset's."""
    talents = new.get("talente")
    if not isinstance(talents, list) or not all(isinstance(name, str) for name in talents):
        return new  # validation refuses it
    followed = dict(new)
    presets = [preset_document(name) for name in preset_names() if preset_game(name) == "ffw"]
    for source in (*presets, old):
        names = {fold(a): b for a, b in successors(source["talente"], talents).items()}
        for section, keys in {**_NAMING_TALENTS, "spezialisierungen": None}.items():
            if isinstance(rows := new.get(section), Mapping):
                followed[section] = followed[section] | {
                    key: _rewritten(text, names)
                    for key, text in source[section].items()
                    if (keys is None or key in keys) and rows.get(key) == text
                }
    return followed


def _rewritten(text: str, names: Mapping[str, str]) -> str:
    return re.sub(WORDS, lambda word: names.get(fold(word[0]), word[0]), text)


def adopt(rules: FfwRules, figure: FfwFigure) -> FfwFigure:
    names = successors(list(figure.talents), rules.talente)
    for talent in figure.talents:
        if talent not in names:
            raise Refusal(FfwReason.TALENT_DROPPED, name=figure.name, talent=talent)
    alike = (c.name for c in rules.callings.values() if c.primary == names[figure.primary])
    specialisation = same(figure.specialisation, rules.callings) or next(alike, None)
    if specialisation is None:
        raise Refusal(
            FfwReason.SPECIALISATION_DROPPED, name=figure.name, specialisation=figure.specialisation
        )
    calling = rules.callings[specialisation]
    talents = calling.start | {names[talent]: level for talent, level in figure.talents.items()}
    adopted = replace(figure, talents=talents, specialisation=calling.name, primary=calling.primary)
    roller, values = seeded(0), adopted.values()
    for key, text in rules.formulas.items():
        with at(key):  # such as a division by a talent that is 0
            roller.roll(parse(text), values)
    return adopted
