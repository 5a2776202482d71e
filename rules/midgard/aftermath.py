"""What follows a hit: a weapon's own consequences, and the notes that the GM should think of."""

import re
from functools import lru_cache

from msgspec.structs import replace

from rules.consequences import Fate
from rules.inflicting import Recalled
from rules.midgard.events import BlowAnswered
from rules.midgard.figure import MidgardFigure
from rules.names import fold
from rules.step import Step

# Notes are free text, so telling words decide. These match folded text.
_CLAUSE = re.compile(r"(?:\([^()]*\)|(?! - )[^;])+")
_HARMS = re.compile(
    r"&|\bbei\w* (?:\w+ ){0,2}treffer|laehm|\b(?:ver)?gift(?:ig\w*|e[nt]|ung)?\b|\wgift\b|krankheit"
    r"|versteiner|entzug|entzieh|saugt|verschling|umschling|umklammer|saeure|beruehrung"
)
_EVEN_LIGHTLY = re.compile(r"leichte\w (?:\w+ ){0,2}treffer|beruehr")
_PROTECTS = re.compile(
    r"\bnur (?:\w+ ){0,3}(?:mit|durch|von) |magische\w? waffe|unverwundbar|regenerier"
    r"|(?:halb|doppelt|kein)e\w? schaden"
)
_IMMUNE = re.compile(r"immun|unempfindlich|resistent|anfaellig")
_WEAPONS = re.compile(r"waffe|pfeil|geschoss|stich|hieb|schaden|treffer")


def follow(attacker: MidgardFigure, target: MidgardFigure, step: Step) -> Step:
    """The step in which a blow was settled, with what comes of it."""
    if not (attacker.notes or target.notes or any(w.consequences for w in attacker.weapons)):
        return step
    for hit in step.events:
        if not isinstance(hit, BlowAnswered) or hit.who.id != target.id:
            continue
        heavy = not (hit.check and hit.check.success)
        weapon = None if hit.spell else attacker.weapon(hit.attack)
        if weapon and weapon.consequences and heavy:
            fate = Fate(target.id, weapon.name, weapon.consequences, secret=attacker.foe)
            step = replace(step, fates=(*step.fates, fate))
        weapons = tuple(other.name for other in attacker.weapons)
        for figure, notes in (
            (attacker, _on_hitting(attacker.notes, weapons, weapon.name, heavy) if weapon else ()),
            (target, _on_being_hit(target.notes, hit.spell) if heavy or hit.ap else ()),
        ):
            if notes and figure.foe:
                step = replace(step, events=(*step.events, Recalled(figure.who, notes)))
    return step


@lru_cache(maxsize=256)
def _on_hitting(
    notes: tuple[str, ...], weapons: tuple[str, ...], weapon: str, heavy: bool
) -> tuple[str, ...]:
    """Those about this weapon, or about none in particular."""

    def tells(clause: str) -> bool:
        named = [name for name in weapons if fold(name) in clause]
        before_immunities = _IMMUNE.split(clause)[0]
        return bool(
            (weapon in named or not named)
            and _HARMS.search(before_immunities)
            and (heavy or _EVEN_LIGHTLY.search(clause))
        )

    return tuple(note for note in notes if any(map(tells, _CLAUSE.findall(fold(note)))))


@lru_cache(maxsize=256)
def _on_being_hit(notes: tuple[str, ...], by_spell: bool) -> tuple[str, ...]:
    """An immunity to poison or fire is no matter when a sword hits."""

    def tells(clause: str) -> bool:
        immune = _IMMUNE.search(clause)
        matters = immune and (by_spell or _WEAPONS.search(clause, immune.end()))
        return bool(matters or _PROTECTS.search(clause))

    return tuple(note for note in notes if any(map(tells, _CLAUSE.findall(fold(note)))))
