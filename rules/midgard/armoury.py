"""The weapon table, joined with the tables of defence weapons and of other names."""

import re
from functools import lru_cache

from msgspec import Struct

from rules.midgard import words
from rules.midgard.figure import Weapon
from rules.midgard.model import Guard, MidgardRules, WeaponRow
from rules.names import fold


class Profile(Struct, frozen=True):
    """What a weapon is when it is held in a certain way."""

    row: WeaponRow
    traits: tuple[str, ...]  # its kind of attack and its group, folded
    guard: Guard | None = None
    stops: frozenset[str] = frozenset()  # the traits against which it defends


class Listing(Struct, frozen=True):
    name: str
    alone: Profile
    paired: Profile  # with something in the other hand


_NATURAL = Profile(WeaponRow(schaden=""), (fold(words.MELEE),))
_UNLISTED = Listing("", _NATURAL, _NATURAL)
_BODY_PART = re.compile(
    r"(?:biss|klaue|kralle|tatze|pranke|pfote|huf|horn|hoerner|geweih|hauer|zahn|zaehne|schnabel"
    r"|schwanz|schweif|stachel|tentakel|fangarm|schere|zange|fluegel|schwinge|ruessel|maul|faenge"
    r"|tritt|faust|faeuste|raufen|trampeln|rammen|beruehrung|(?:schwanz|fluegel|faust|huf)schlag"
    r"|(?:tatzen|pranken|schnabel|klauen)hieb|(?:horn|kopf|ramm)stoss|^stich)(?:e|en|n|s)?$"
)
# How a loose name ends, and how the names of the weapons end that it may mean.
_FAMILIES = {
    "schild": ("schild", "buckler"),
    "schwert": ("schwert", "saebel", "haender"),
    "axt": ("axt", "beil"),
    "beil": ("axt", "beil"),
    "speer": ("speer", "spiess"),
    "spiess": ("speer", "spiess"),
    "stab": ("stab", "stabkeule"),
    "stecken": ("stab", "stabkeule"),
    "messer": ("messer", "dolch"),
} | {
    word: (word,) for word in ("hammer", "armbrust", "bogen", "dolch", "saebel", "keule", "flegel")
}


@lru_cache(maxsize=64)
def listings(rules: MidgardRules) -> dict[str, Listing]:
    """By every folded name that a stat block may use."""
    profiles = {fold(name): _profile(rules, name, row) for name, row in rules.waffen.items()}
    found = {}
    for name in rules.waffen:
        bare = name.removesuffix(words.ONE_HANDED)
        if bare != name and (both := profiles.get(fold(bare + words.TWO_HANDED))):
            found[fold(bare)] = Listing(bare, both, profiles[fold(name)])
    for name, listed in ({name: name for name in rules.waffen} | rules.waffennamen).items():
        found[fold(name)] = Listing(name, profiles[fold(listed)], profiles[fold(listed)])
    return found


def _profile(rules: MidgardRules, name: str, row: WeaponRow) -> Profile:
    kind = words.RANGED if row.fernkampf else words.MELEE
    thrusts = fold(row.gruppe) in map(fold, rules.abwehr.nicht_geschwungen)
    if row.zweihaendig and not row.fernkampf and not thrusts:
        kind = words.SWUNG
    guard = next((g for other, g in rules.abwehrwaffen.items() if fold(other) == fold(name)), None)
    stops = frozenset(map(fold, guard.gegen if guard else ()))
    return Profile(row, (fold(kind), fold(row.gruppe)), guard, stops)


def listing(rules: MidgardRules, weapon: Weapon) -> Listing:
    return listings(rules)[fold(weapon.base)] if weapon.base else _UNLISTED


def is_natural(weapon: Weapon) -> bool:
    """A bite, a claw and the like, which no hand holds."""
    return not weapon.base and _is_body_part(weapon.name)


@lru_cache(maxsize=1024)
def _is_body_part(name: str) -> bool:
    return _BODY_PART.search(fold(name)) is not None


def needs_both_hands(rules: MidgardRules, weapon: Weapon) -> bool:
    return listing(rules, weapon).paired.row.zweihaendig


def is_for_the_off_hand(rules: MidgardRules, weapon: Weapon) -> bool:
    """A shield, a Parierdolch and the like, whose one number is a defence bonus."""
    return listing(rules, weapon).paired.guard is not None and not needs_both_hands(rules, weapon)


def is_family(name: str) -> bool:
    return fold(name) in _FAMILIES


def abbreviated(rules: MidgardRules, name: str) -> str | None:
    """The listed weapon that `kl. Schild` or `Schild groß` means."""
    parts = fold(name.replace(".", " ")).split()
    found = [
        listed.name
        for key, listed in listings(rules).items()
        for short, noun in ([parts, parts[::-1]] if len(parts) == 2 else [])
        if key.endswith(f" {noun}") and key.startswith(short)
    ]
    return found[0] if len(found) == 1 else None


def kinds_of(rules: MidgardRules, name: str) -> tuple[str, ...]:
    """The listed weapons that a word such as Schild or Holzschild may mean."""
    key, table = fold(name), listings(rules)
    family = next((family for family in _FAMILIES if key.endswith(family)), None)
    if family is None or key in table or key in rules.value_names:
        return ()
    listed = {
        found.name: None
        for other, found in table.items()
        if other.endswith(_FAMILIES[family]) and found.name not in rules.waffennamen
    }
    return tuple(listed)
