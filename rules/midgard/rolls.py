"""EW, WW and PW, and the extra roll after a critical."""

from collections.abc import Iterable, Mapping

from rules import fate
from rules.dice.evaluate import COMPARISONS
from rules.dice.grammar import parse
from rules.dice.results import Roll, Term
from rules.dice.rollers import Roller
from rules.dice.tree import Expression, Variable
from rules.figure import Who
from rules.game import Check, Goal
from rules.midgard import words
from rules.midgard.events import CriticalRolled, Table
from rules.midgard.model import MidgardRules
from rules.midgard.reasons import MidgardReason
from rules.names import fold
from rules.refusal import Refusal

_AMOUNTS = {fold(name) for name in (words.LP, words.AP, words.RS, words.SCHB, words.FATIGUE)}


def _judged(
    rules: MidgardRules, kind: str, natural: int, roll: Roll, target: int, operator: str = ">="
) -> Check:
    keys = rules.erfolgswurf
    lucky = natural >= keys.kritisch_ab
    critical = lucky or natural <= keys.patzer_bis
    success = lucky if critical else COMPARISONS[operator](roll.total, target)
    return Check(roll, kind, operator, target, success, critical)


def ew(rules: MidgardRules, terms: Iterable[Term], roller: Roller) -> Check:
    keys = rules.erfolgswurf
    die = roller.roll(parse(keys.wurf))
    return _judged(rules, words.EW, die.total, die.plus(*terms), keys.ziel)


def ww(
    rules: MidgardRules, terms: Iterable[Term], total: int, critical: bool, roller: Roller
) -> Check:
    """Against an opponent's total. Only a critical success stops a critical one."""
    die = roller.roll(parse(rules.erfolgswurf.wurf))
    check = _judged(rules, "WW", die.total, die.plus(*terms), total)
    if critical and not check.critical:
        return Check(check.roll, check.kind, check.operator, total)
    return check


def repeat(rules: MidgardRules, check: Check, roller: Roller) -> Check:
    die, roll = fate.rerolled(check.roll, rules.erfolgswurf.wurf, roller)
    return _judged(rules, check.kind, die.total, roll, check.target, check.operator)


def table_roll(
    rules: MidgardRules, who: Who, table: Table, check: Check, roller: Roller
) -> tuple[CriticalRolled, ...]:
    """Nothing, unless the check was critical. It is the last roll of its command."""
    return (for_table(rules, who, table, check.success, roller),) if check.critical else ()


def for_table(
    rules: MidgardRules, who: Who, table: Table, success: bool, roller: Roller
) -> CriticalRolled:
    return CriticalRolled(who, table, success, roller.aside(parse(rules.erfolgswurf.tabellenwurf)))


def free_check(
    rules: MidgardRules,
    expression: Expression,
    values: Mapping[str, int],
    goal: Goal | None,
    roller: Roller,
) -> Check | None:
    """A PW where it names only attributes, else an EW; `EW` or `PW` in it decides."""
    keys = [variable.key for variable in Expression(expression.root).variables]
    if "ew" in keys and "pw" in keys:
        raise Refusal(MidgardReason.EW_AND_PW)
    if _AMOUNTS.issuperset(keys):
        return None
    value = roller.roll(expression, values)
    if "pw" in keys or all(rules.value_names.get(key) in rules.eigenschaften for key in keys):
        if goal is not None:
            raise Refusal(MidgardReason.PW_HAS_ITS_TARGET)
        if isinstance(expression.root, Variable) and keys == ["pw"]:
            raise Refusal(MidgardReason.PW_NEEDS_A_VALUE)
        return _pw(rules, value.total, roller)
    die = roller.roll(parse(rules.erfolgswurf.wurf))
    goal = goal or Goal(">=", rules.erfolgswurf.ziel)
    return _judged(rules, words.EW, die.total, _added(die, value), goal.target, goal.operator)


def _pw(rules: MidgardRules, target: int, roller: Roller) -> Check:
    roll = roller.roll(parse(rules.pruefwurf.wurf))
    success = roll.total <= target and roll.total < rules.pruefwurf.fehlschlag_ab
    return Check(roll, words.PW, "<=", target, success)


def _added(die: Roll, value: Roll) -> Roll:
    """The die in front of the expression, or in the place of a leading EW."""
    parts = value.parts
    first = parts[0] if parts else None
    if isinstance(first, Term) and fold(first.name) == "ew" and parts[1:2] not in (("*",), ("/",)):
        parts = parts[1:]
    if parts and parts[0] not in ("+", "-"):
        parts = ("+", *parts)
    return Roll(die.total + value.total, (*die.parts, *parts), rounded=value.rounded)
