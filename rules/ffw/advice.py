"""What talents are good for, read from a table's own formulas."""

from enum import Enum, auto

from rules.dice.grammar import parse
from rules.ffw.ruleset import HEALING_TALENT, Calling, FfwRules
from rules.names import fold


class Use(Enum):
    PHYSICAL_ATTACK = auto()
    PHYSICAL_DEFENCE = auto()
    MAGICAL_ATTACK = auto()
    MAGICAL_DEFENCE = auto()
    DODGE = auto()
    INITIATIVE = auto()
    BANDAGE = auto()
    WRESTLING = auto()


PHYSICAL = (Use.PHYSICAL_ATTACK, Use.PHYSICAL_DEFENCE)
MAGICAL = (Use.MAGICAL_ATTACK, Use.MAGICAL_DEFENCE)


def uses(rules: FfwRules, talent: str) -> list[Use]:
    """Beside checks, for which every talent counts."""
    formulas = {
        Use.PHYSICAL_ATTACK: rules.angriff.physisch,
        Use.PHYSICAL_DEFENCE: rules.verteidigung.physisch,
        Use.MAGICAL_ATTACK: rules.angriff.magisch,
        Use.MAGICAL_DEFENCE: rules.verteidigung.magisch,
        Use.DODGE: rules.ausweichen.wurf,
        Use.INITIATIVE: rules.initiative.wurf,
        Use.BANDAGE: rules.heilung.verband,
        Use.WRESTLING: rules.armdruecken.wurf,
    }
    names = {fold(talent)}
    if fold(rules.heilung.talent) in names:
        names.add(fold(HEALING_TALENT))
    return [
        use
        for use, text in formulas.items()
        if any(variable.key in names for variable in parse(text).variables)
    ]


def heals(rules: FfwRules, specialisation: str) -> bool:
    return fold(specialisation) == fold(rules.heilung.heiler)


def priorities(rules: FfwRules, calling: Calling) -> list[str]:
    """The talents, those first in which a new figure's points do most.

    It fights in the kind that its primary talent serves. Failing that, a healer takes magic.
    """
    own = uses(rules, calling.primary)
    kinds = (MAGICAL, PHYSICAL) if heals(rules, calling.name) else (PHYSICAL, MAGICAL)
    attack, defence = next((kind for kind in kinds if set(kind) & set(own)), kinds[0])

    def rank(talent: str) -> list[bool]:
        served = uses(rules, talent)
        first = [attack in served, Use.DODGE in served, talent == calling.primary]
        return [*first, defence in served, Use.INITIATIVE in served, Use.BANDAGE in served]

    return sorted(rules.talente, key=rank, reverse=True)
