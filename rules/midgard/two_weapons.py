"""Beidhändiger Kampf: one attack with each of two weapons, both rolled on that skill."""

from enum import auto

from msgspec.structs import replace

from rules.midgard import hands
from rules.midgard.figure import MidgardFigure, Weapon
from rules.midgard.model import MidgardRules
from rules.names import fold
from rules.refusal import Reason, Refusal

SKILL = "Beidhändiger Kampf"
ATTACKS = 2
_SHORTEST = "beidh"


class TwoWeaponsReason(Reason):
    NOT_LEARNT = auto()
    NEEDS_A_PAIR = auto()


def skill(figure: MidgardFigure) -> int | None:
    """Sheets may add the weapons to its name. A weapon that is so named stays a weapon."""
    found = [value for name, value in figure.values if fold(name).startswith(fold(SKILL))]
    return max(found) if found and figure.weapon(SKILL) is None else None


def is_meant(figure: MidgardFigure, typed: str) -> bool:
    key = fold(typed)
    if not (key.startswith(_SHORTEST) and fold(SKILL).startswith(key)):
        return False
    return not any(fold(weapon.name).startswith(key) for weapon in figure.weapons)


def _pair(rules: MidgardRules, figure: MidgardFigure) -> list[Weapon]:
    groups = {fold(group) for group in rules.beidhaendig.waffengruppen}
    suited = [
        weapon
        for weapon in hands.held(figure)
        if weapon.attack is not None
        and not groups.isdisjoint(hands.profile(rules, figure, weapon).traits)
    ]
    return suited if len(suited) == ATTACKS else []


def offered(rules: MidgardRules, figure: MidgardFigure) -> list[str]:
    """Its name, if the figure could use it as it stands."""
    return [SKILL] if figure.off_hand and skill(figure) is not None and _pair(rules, figure) else []


def swing(rules: MidgardRules, figure: MidgardFigure) -> tuple[MidgardFigure, Weapon, int]:
    """The figure afterwards, the weapon whose turn it is, and the value to roll on."""
    if (learnt := skill(figure)) is None:
        raise Refusal(TwoWeaponsReason.NOT_LEARNT, name=figure.name)
    if not (pair := _pair(rules, figure)):
        groups = list(rules.beidhaendig.waffengruppen)
        raise Refusal(TwoWeaponsReason.NEEDS_A_PAIR, name=figure.name, groups=groups)
    weapon = pair[figure.off_hand_next]
    after = replace(figure, off_hand_next=not figure.off_hand_next)
    return after, weapon, min(learnt, weapon.attack or 0)
