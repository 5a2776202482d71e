"""Checks: the dice and a talent against a target."""

from collections.abc import Mapping

from rules import fate
from rules.dice.evaluate import COMPARISONS
from rules.dice.grammar import parse, require_names
from rules.dice.rollers import Roller
from rules.dice.tree import Chain, Expression
from rules.ffw.ruleset import FfwRules
from rules.game import Check, Goal
from rules.names import same

ABOVE = ">"
KIND = "Probe"


def check(
    rules: FfwRules,
    expression: Expression,
    values: Mapping[str, int],
    goal: Goal | None,
    roller: Roller,
) -> Check | None:
    require_names(expression, rules.talente)
    rolled = Expression(Chain(parse(rules.probe.wurf).root, (("+", expression.root),)))
    if not rolled.variables:  # the talent is only what it is compared with
        return None
    if goal is None:
        usual = str(same(rules.probe.vorgabe, rules.schwierigkeiten))
        goal = Goal(ABOVE, rules.schwierigkeiten[usual])
    roll = roller.roll(rolled, values)
    success = COMPARISONS[goal.operator](roll.total, goal.target)
    return Check(roll, KIND, goal.operator, goal.target, success)


def repeat(rules: FfwRules, old: Check, roller: Roller) -> Check:
    _, roll = fate.rerolled(old.roll, rules.probe.wurf, roller)
    success = COMPARISONS[old.operator](roll.total, old.target)
    return Check(roll, KIND, old.operator, old.target, success)
