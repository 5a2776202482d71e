"""Who goes first."""

from functools import lru_cache

from rules.dice.grammar import parse
from rules.dice.results import Roll
from rules.dice.rollers import Roller
from rules.midgard import hands, words
from rules.midgard.figure import MidgardFigure
from rules.midgard.model import MidgardRules
from rules.midgard.values import in_armour, in_play, reckon, written
from rules.names import fold, same


def roll(rules: MidgardRules, figure: MidgardFigure, roller: Roller) -> tuple[Roll, int]:
    weapon = figure.weapon(figure.hand or figure.off_hand)
    modifier = hands.profile(rules, figure, weapon).row.initiative if weapon else 0
    values, tiebreak = _standing(rules, in_armour(rules, figure), modifier)
    return roller.roll(parse(rules.initiative.wurf), values), tiebreak


@lru_cache(maxsize=512)
def _standing(
    rules: MidgardRules, sheet: tuple[tuple[str, int], ...], modifier: int
) -> tuple[dict[str, int], int]:
    """What is the same in every round: the formula's values, and the tiebreak."""
    values = {**in_play(rules, MidgardFigure(values=sheet)), fold(words.WEAPON): modifier}
    return values, reckon(rules.initiative.gleichstand, values)


def stand_ins(rules: MidgardRules, figure: MidgardFigure) -> list[tuple[str, str, int]]:
    """Attributes that the roll needs and the sheet lacks: name, substitute if any, value."""
    used = {variable.key for variable in parse(rules.initiative.wurf).variables}
    substitute = same(rules.werte.ersatz_fuer_rw, dict(figure.values)) or ""
    return [
        (name, substitute if name == words.RW else "", in_play(rules, figure)[fold(name)])
        for name in rules.eigenschaften
        if fold(name) in used and written(figure, name) is None
    ]
