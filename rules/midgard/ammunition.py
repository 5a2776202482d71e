"""What a shot costs a figure that counts its arrows or bolts."""

import re
from functools import lru_cache

from rules.events import Event
from rules.figure import Supply, Who
from rules.midgard import hands, series
from rules.midgard.armoury import listing
from rules.midgard.figure import MidgardFigure, Weapon
from rules.midgard.model import MidgardRules
from rules.names import fold
from rules.refusal import Refusal
from rules.supply_names import SupplyReason, parted

LOW = 3  # from so few on, a shot warns
# By a word in the name of a weapon or its group: how the name of what it shoots ends.
_SHOOTS = {
    r"armbrust|armbrueste": r"bolzen",
    r"(?<!ellen)(?<!ell)boe?gen\b": r"(?<!wurf)(?<!blasrohr)pfeile?",
    r"schleudern?\b": r"(?:^|schleuder|blei)kugeln?|schleuder(?:steine?|geschosse?)",
    r"blasrohr": r"blasrohr(?:nadeln?|pfeile?)",
}
_USUAL = re.compile(r"(?:armbrust)?bolzen|pfeile?")
_CONTAINER = re.compile(r"koecher|\b(?:fuer|mit)\b")


class AmmunitionSpent(Event, frozen=True):
    who: Who
    name: str
    left: int


def of(rules: MidgardRules, figure: MidgardFigure, weapon: Weapon) -> Supply | None:
    """None if it counts nothing for that weapon. Special kinds go after the usual one."""
    kind = f"{weapon.base or weapon.name} {listing(rules, weapon).alone.row.gruppe}"
    if not (ending := _ending(kind)):
        return None
    fitting = [supply for supply in figure.supplies if _fits(supply.name, ending)]
    return min(
        fitting,
        key=lambda one: (one.count <= 0, not _USUAL.fullmatch(fold(one.name))),
        default=None,
    )


@lru_cache(maxsize=512)
def _ending(kind: str) -> str:
    return next((ending for word, ending in _SHOOTS.items() if re.search(word, fold(kind))), "")


@lru_cache(maxsize=1024)
def _fits(name: str, ending: str) -> bool:
    """`Pfeile, Silber` are arrows; `Köcher für Pfeile` and the bundle `Pfeile (20)` are not."""
    word, brackets = parted(fold(name))
    is_named = re.search(f"(?:{ending})$", word.partition(",")[0]) and not _CONTAINER.search(word)
    return bool(is_named) and not brackets[:1].isdigit()


def is_out(rules: MidgardRules, figure: MidgardFigure, weapon: Weapon) -> bool:
    supply = of(rules, figure, weapon)
    return supply is not None and supply.count <= 0


def ready(rules: MidgardRules, figure: MidgardFigure) -> list[Weapon]:
    """The attacks at hand. With nothing left to shoot, it draws the next weapon on its sheet."""
    at_hand = hands.ready(figure)
    if not figure.supplies:
        return at_hand
    if loaded := [weapon for weapon in at_hand if not is_out(rules, figure, weapon)]:
        return loaded
    others = [w for w in figure.weapons if w.attack is not None and not is_out(rules, figure, w)]
    return list(series.of(others, others[0].name)) if others else []


def shoot(
    rules: MidgardRules, figure: MidgardFigure, weapon: Weapon
) -> tuple[MidgardFigure, tuple[Event, ...]]:
    """The figure with one less, if it counts them."""
    if not figure.supplies or (supply := of(rules, figure, weapon)) is None:
        return figure, ()
    if supply.count <= 0:
        raise Refusal(SupplyReason.NO_AMMUNITION, name=figure.name, supply=supply.name)
    left = Supply(supply.name, supply.count - 1)
    told = AmmunitionSpent(
        figure.who, left.name, left.count, audience="gm" if figure.foe else "all"
    )
    return figure.with_supplies(left), (told,)
