"""Attacks that one turn makes together: `2x Tatze und Biss`."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.midgard.figure import Weapon


def split(weapons: Iterable[Weapon]) -> list[list[Weapon]]:
    found: list[list[Weapon]] = []
    for weapon in weapons:
        if weapon.joined and found:
            found[-1].append(weapon)
        else:
            found.append([weapon])
    return found


def of(weapons: Iterable[Weapon], name: str) -> list[Weapon]:
    return next((one for one in split(weapons) if any(w.name == name for w in one)), [])


def without(weapons: Iterable[Weapon], name: str) -> tuple[Weapon, ...]:
    rest = ([weapon for weapon in one if weapon.name != name] for one in split(weapons))
    return tuple(replace(weapon, joined=at > 0) for one in rest for at, weapon in enumerate(one))


def joined(weapons: Iterable[Weapon], first: str, second: Weapon) -> tuple[Weapon, ...]:
    found = list(without(weapons, second.name))
    found.insert([w.name for w in found].index(first) + 1, replace(second, joined=True))
    return tuple(found)


def parted(weapons: Iterable[Weapon], name: str) -> tuple[Weapon, ...]:
    return tuple(replace(w, joined=False) if w.name == name else w for w in weapons)
