"""Looks up a figure's values, including those that the rules derive or assume."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache, wraps
from operator import attrgetter
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.results import Term
from rules.dice.rollers import seeded
from rules.midgard import words
from rules.midgard.figure import MidgardFigure
from rules.midgard.ruleset import Burden, MidgardRules
from rules.names import fold
from rules.ruleset.model import look_up

Rule = TypeVar("Rule", bound=Callable[..., object])

# These fields seldom change in a fight, unlike a figure's points and effects.
_SHEET = ("name", "foe", "values", "armour", "weapons", "supplies", "tireless")
_HANDS = ("hand", "off_hand", "off_hand_next", "concentration")
_LOSES_A_WEAPON = attrgetter("weapon")


@dataclass(frozen=True, eq=False)  # Hashing by identity makes it a cheap cache key.
class _Geared:
    figure: MidgardFigure


@lru_cache(maxsize=1024)
def _geared(sheet: Any, hands: Any, losses: Any) -> _Geared:
    fields = dict(zip(_SHEET + _HANDS, sheet + hands, strict=True))
    return _Geared(MidgardFigure(**fields, effects=losses))


# A sheet is slow to hash but quick to compare with itself, so each figure's last state is kept.
_SLOTS = 128
_last: list[tuple[object, object, _Geared]] = [(None, None, _Geared(MidgardFigure()))] * _SLOTS


def by_gear(rule: Rule) -> Rule:
    """Caches `rule(rules, figure, …)`, whose figure has only those fields and its lost weapons."""

    @lru_cache(maxsize=1024)
    def answer(rules: Hashable, geared: _Geared, more: tuple[Hashable, ...]) -> object:
        return rule(rules, geared.figure, *more)

    @wraps(rule)
    def ask(rules: Hashable, f: MidgardFigure, *more: Hashable) -> object:
        seen, seen_gear, geared = _last[f.id % _SLOTS]
        if f is not seen:
            gear = (
                (f.name, f.foe, f.values, f.armour, f.weapons, f.supplies, f.tireless),
                (f.hand, f.off_hand, f.off_hand_next, f.concentration),
                f.effects and tuple(filter(_LOSES_A_WEAPON, f.effects)),
            )
            geared = geared if gear == seen_gear else _geared(*gear)
            _last[f.id % _SLOTS] = f, gear, geared
        return answer(rules, geared, more)

    return cast(Rule, ask)


_NO_DICE = seeded(0)  # This roller is never drawn from.
_ARMOUR_SKILL = fold("Kampf in Vollrüstung")


def reckon(formula: str, values: Mapping[str, int]) -> int:
    """Evaluates a formula that has no dice."""
    return _NO_DICE.roll(parse(formula), values).total


def written(figure: MidgardFigure, name: str) -> int | None:
    """Returns the sheet's value under its usual spelling, or None if the sheet lacks it."""
    return dict(figure.values).get(name)


def with_value(figure: MidgardFigure, name: str, value: int) -> MidgardFigure:
    """Sets a value. One that is there already keeps its place and its spelling."""
    values = {fold(other): (other, old) for other, old in figure.values}
    spelling, _ = values.get(fold(name), (name, value))
    values[fold(name)] = (spelling, value)
    return replace(figure, values=tuple(values.values()))


def burden(rules: MidgardRules, figure: MidgardFigure) -> Burden | None:
    if not rules.ruestung.behindert or isinstance(figure.armour, int):
        return None
    return _burdens(rules).get(fold(figure.armour))


@lru_cache(maxsize=64)
def _burdens(rules: MidgardRules) -> dict[str, Burden]:
    return {fold(name): row for name, row in rules.behinderung.items()}


def in_armour(rules: MidgardRules, figure: MidgardFigure) -> tuple[tuple[str, int], ...]:
    """Returns the sheet's values, with Gw and B lessened by the armour."""
    if (worn := burden(rules, figure)) is None:
        return figure.values
    less = {"Gw": worn.gw_abzug, "B": worn.b_abzug}
    return tuple(
        (name, max(0, value - less[name]) if name in less else value)
        for name, value in figure.values
    )


def armour_terms(rules: MidgardRules, figure: MidgardFigure, attacking: bool) -> list[Term]:
    """Returns what armour takes from the bonus that the sheet's attack or Abwehr includes."""
    if (worn := burden(rules, figure)) is None:
        return []
    most, name, attribute = (
        (worn.anb_abzug, "anb", "Gs") if attacking else (worn.abb_abzug, "abb", "Gw")
    )
    if not most:
        return []
    bonus = in_play(rules, figure).get(name, attribute_bonus(rules, figure, attribute))
    return [Term(-min(bonus, most), str(figure.armour))] if bonus > 0 else []


def untrained_terms(rules: MidgardRules, figure: MidgardFigure) -> list[Term]:
    """Returns the melee penalty for untrained armour. A Gegner's numbers count as they are."""
    worn = burden(rules, figure)
    if not (worn and worn.ungelernt) or figure.foe or _ARMOUR_SKILL in in_play(rules, figure):
        return []
    return [Term(-worn.ungelernt, f"{figure.armour} ungelernt")]


def in_play(rules: MidgardRules, figure: MidgardFigure) -> Mapping[str, int]:
    """Maps every folded name that a formula may use to the value that counts."""
    return _in_play(rules, in_armour(rules, figure))


@lru_cache(maxsize=512)
def _in_play(rules: MidgardRules, values: tuple[tuple[str, int], ...]) -> Mapping[str, int]:
    given = {fold(name): value for name, value in values}
    derived = rules.werte
    assumed = dict.fromkeys(map(fold, rules.formula_names), 0)
    assumed |= dict.fromkeys(map(fold, rules.eigenschaften), derived.ersatzwert)
    assumed |= {
        "rw": given.get(fold(derived.ersatz_fuer_rw), derived.ersatzwert),
        "abwehr": derived.abwehr,
        "resistenz": derived.resistenz,
        "erste hilfe": rules.erste_hilfe.ungelernt,
    }
    if "st" in given:
        assumed["kaw"] = reckon(look_up(derived.kaw, given["st"]), given)
    if all(name.key in given for part in derived.schadensbonus for name in parse(part).variables):
        assumed["schb"] = sum(reckon(part, given) for part in derived.schadensbonus)
    return assumed | given


def attribute_bonus(rules: MidgardRules, figure: MidgardFigure, name: str) -> int:
    """Returns 0 if the sheet lacks the attribute."""
    value = written(figure, name)
    return 0 if value is None else reckon(look_up(rules.werte.eigenschaftsbonus, value), {})


def protection(rules: MidgardRules, figure: MidgardFigure) -> int:
    worn = figure.armour
    return figure.armoured(worn if isinstance(worn, int) else rules.ruestungen[worn])


def resistance(
    rules: MidgardRules, figure: MidgardFigure, body: bool, ambient: bool = False
) -> int:
    if ambient and rules.werte.resistenz_umgebung and figure.ambient_resistance is not None:
        return figure.ambient_resistance
    if (body or ambient) and figure.body_resistance is not None:
        return figure.body_resistance
    return in_play(rules, figure)["resistenz"]


def rollable(rules: MidgardRules, figure: MidgardFigure) -> dict[str, int]:
    """Returns what a free roll may name. An attribute that the sheet lacks is not made up."""
    counting = in_play(rules, figure)
    values = dict(in_armour(rules, figure))
    for name in (words.ABWEHR, words.RESISTENZ, words.KAW, words.SCHB, words.FIRST_AID):
        values[name] = counting[fold(name)]
    for short, long in rules.eigenschaften.items():
        if long and short in values:
            values[long] = values[short]
    values |= {weapon.name: weapon.attack for weapon in figure.weapons if weapon.attack is not None}
    return values | {words.LP: figure.lp, words.AP: figure.ap, words.RS: protection(rules, figure)}
