"""Who goes first."""

from rules.dice.grammar import parse
from rules.dice.results import Roll
from rules.dice.rollers import Roller
from rules.dice.tree import Expression
from rules.midgard import hands, words
from rules.midgard.figure import MidgardFigure
from rules.midgard.gear import by_gear
from rules.midgard.model import MidgardRules
from rules.midgard.values import in_play, reckon, written
from rules.names import fold, same


def roll(rules: MidgardRules, figure: MidgardFigure, roller: Roller) -> tuple[Roll, int]:
    formula, values, tiebreak = _standing(rules, figure)
    return roller.roll(formula, values), tiebreak


@by_gear
def _standing(rules: MidgardRules, figure: MidgardFigure) -> tuple[Expression, dict[str, int], int]:
    """What is the same in every round: the formula, its values, and the tiebreak."""
    weapon = figure.weapon(figure.hand or figure.off_hand)
    modifier = hands.profile(rules, figure, weapon).row.initiative if weapon else 0
    values = {**in_play(rules, figure), fold(words.WEAPON): modifier}
    return parse(rules.initiative.wurf), values, reckon(rules.initiative.gleichstand, values)


def stand_ins(rules: MidgardRules, figure: MidgardFigure) -> list[tuple[str, str, int]]:
    """Attributes that the roll needs and the sheet lacks: name, substitute if any, value."""
    used = {variable.key for variable in parse(rules.initiative.wurf).variables}
    substitute = same(rules.werte.ersatz_fuer_rw, dict(figure.values)) or ""
    return [
        (name, substitute if name == words.RW else "", in_play(rules, figure)[fold(name)])
        for name in rules.eigenschaften
        if fold(name) in used and written(figure, name) is None
    ]
