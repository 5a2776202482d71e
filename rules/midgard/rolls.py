"""Rolls EW, WW and PW, also untrained and against another figure."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules import checks
from rules.dice.evaluate import COMPARISONS
from rules.dice.grammar import parse
from rules.dice.results import Roll, Term
from rules.dice.rollers import Roller
from rules.dice.tree import Expression, Variable
from rules.game import Assumed, Check, Goal
from rules.midgard import words
from rules.midgard.events import CriticalRolled, MidgardReason, Table
from rules.midgard.figure import MidgardFigure
from rules.midgard.ruleset import MidgardRules
from rules.midgard.values import attribute_bonus, in_armour, reckon, rollable, written
from rules.model.figure import Who
from rules.names import fold
from rules.refusal import Refusal

_AMOUNTS = {fold(name) for name in (words.LP, words.AP, words.RS, words.SCHB, words.FATIGUE)}


def _judged(rules: MidgardRules, natural: int, is_reached: bool) -> tuple[bool, bool]:
    """Returns whether a roll succeeds, and whether it is critical."""
    keys = rules.erfolgswurf
    if natural >= keys.kritisch_ab:
        return True, True
    return (False, True) if natural <= keys.patzer_bis else (is_reached, False)


def ew(rules: MidgardRules, terms: Iterable[Term], roller: Roller) -> Check:
    keys = rules.erfolgswurf
    die, target = roller.roll(parse(keys.wurf)), keys.ziel
    roll = die.plus(*terms)
    success, critical = _judged(rules, die.total, roll.total >= target)
    return Check(roll, words.EW, ">=", target, success, critical)


def ww(
    rules: MidgardRules, terms: Iterable[Term], total: int, critical: bool, roller: Roller
) -> Check:
    """Rolls a WW against an opponent's total. Only a critical success stops a critical one."""
    die = roller.roll(parse(rules.erfolgswurf.wurf))
    roll = die.plus(*terms)
    is_reached = roll.total >= total and not critical
    return Check(roll, "WW", ">=", total, *_judged(rules, die.total, is_reached))


def repeat(rules: MidgardRules, check: Check, roller: Roller) -> Check:
    die, roll = checks.rerolled(check.roll, rules.erfolgswurf.wurf, roller)
    is_reached = COMPARISONS[check.operator](roll.total, check.target)
    success, critical = _judged(rules, die.total, is_reached)
    return replace(check, roll=roll, success=success, critical=critical)


def table_roll(
    rules: MidgardRules, who: Who, table: Table, check: Check, roller: Roller
) -> tuple[CriticalRolled, ...]:
    """Rolls for the table if the check was critical. That is the last roll of its command."""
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
    """Rolls a PW on attributes and an EW on all else, unless the expression says `EW` or `PW`."""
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
    roll = _added(die, value)
    is_reached = COMPARISONS[goal.operator](roll.total, goal.target)
    return Check(roll, words.EW, goal.operator, goal.target, *_judged(rules, die.total, is_reached))


def _pw(rules: MidgardRules, target: int, roller: Roller) -> Check:
    roll = roller.roll(parse(rules.pruefwurf.wurf))
    success = roll.total <= target and roll.total < rules.pruefwurf.fehlschlag_ab
    return Check(roll, words.PW, "<=", target, success)


def eased(rules: MidgardRules, check: Check, terms: Iterable[Term]) -> Check:
    """The terms come off the roll of a PW, so that the card names them. A sure failure stays."""
    roll = check.roll.plus(*(Term(-term.value, term.name) for term in terms))
    can_succeed = check.roll.total < rules.pruefwurf.fehlschlag_ab
    return replace(check, roll=roll, success=can_succeed and roll.total <= check.target)


def _added(die: Roll, value: Roll) -> Roll:
    """Puts the die in front of the expression, or in the place of a leading EW."""
    parts = value.parts
    first = parts[0] if parts else None
    if isinstance(first, Term) and fold(first.name) == "ew" and parts[1:2] not in (("*",), ("/",)):
        parts = parts[1:]
    if parts and parts[0] not in ("+", "-"):
        parts = ("+", *parts)
    return Roll(die.total + value.total, (*die.parts, *parts), rounded=value.rounded)


_POISON, _TOLERANCE = "Gift", ("git", "gifttoleranz")
_ALWAYS_SPECIAL = ("Sprache", "Schreiben", "Musizieren")


def assumed(rules: MidgardRules, figure: MidgardFigure) -> list[Assumed]:
    """Lists the untrained and derived values. `Überleben Wald` counts for Überleben."""
    sheet = rollable(rules, figure)
    general = {fold(name): name for name in (*_ALWAYS_SPECIAL, *rules.ungelernt)}
    found = [
        Assumed(general[key], value, stands_for=name)
        for name, value in sheet.items()
        if (key := re.split(r"\W", fold(name))[0]) in general
    ]
    special = {one.name for one in found}
    untrained = ((name, value) for name, value in rules.ungelernt.items() if name not in special)
    found += [Assumed(name, value, untrained=True) for name, value in untrained]
    found += _derived(rules, figure)
    taken = set(map(fold, sheet))
    found = [one for one in found if fold(one.name) not in taken]
    if written(figure, words.FIRST_AID) is None:
        found.append(Assumed(words.FIRST_AID, rules.erste_hilfe.ungelernt, untrained=True))
    return found


def _derived(rules: MidgardRules, figure: MidgardFigure) -> list[Assumed]:
    values = {fold(name): value for name, value in in_armour(rules, figure)}
    found = []
    if (value := brawling(rules, figure)) is not None:
        found.append(Assumed(words.BRAWLING, value))
    given = (values[name] for name in _TOLERANCE if name in values)
    if (tolerance := next(given, _reckoned(rules.werte.gifttoleranz, values))) is not None:
        found.append(Assumed(_POISON, tolerance, check_word=words.PW))
    return found


def brawling(rules: MidgardRules, figure: MidgardFigure) -> int | None:
    values = {fold(name): value for name, value in in_armour(rules, figure)}
    if (own := values.get(fold(words.BRAWLING))) is not None:
        return own
    if (derived := _reckoned(rules.werte.raufen, values)) is None:
        return None
    return derived + values.get("anb", attribute_bonus(rules, figure, "Gs"))


def _reckoned(formula: str, values: dict[str, int]) -> int | None:
    """Returns None if the formula needs an attribute that the sheet lacks."""
    is_known = all(name.key in values for name in parse(formula).variables)
    return reckon(formula, values) if is_known else None


def opposed(check: Check, rival: Check) -> Check:
    """An opposed check wins if it succeeds and the rival does not stop it."""
    wins = check.success and not _stops(rival, check)
    return replace(check, success=wins, critical=check.critical and wins == check.success)


def _stops(rival: Check, check: Check) -> bool:
    """The rival's roll is a WW against an EW. Of two PW, the one further below its value wins."""
    if check.kind == rival.kind == words.PW:
        return rival.success and rival.target - rival.roll.total >= check.target - check.roll.total
    if words.PW in (check.kind, rival.kind) or rival.critical:
        return rival.success
    return not check.critical and rival.roll.total >= check.roll.total
