"""Changes, shares and awards a figure's supplies, and tells what one does when used."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules import names
from rules.game import AnyGame
from rules.model.bands import is_plural
from rules.model.consequences import Consequence, Lose, Regain
from rules.model.events import Audience, Event
from rules.model.figure import Figure, Supply, Who
from rules.names import fold
from rules.notation import consequences as notation_consequences
from rules.notation.statblock import LARGEST
from rules.notation.supplies import (
    COINS,
    MAX_SUPPLIES,
    SupplyReason,
    is_short_form,
    parted,
    written,
)
from rules.refusal import GameReason, Refusal
from rules.stage import Stage


class SupplyChanged(Event, frozen=True):
    who: Who
    by: tuple[Supply, ...]  # Spending is negative. Only money has several parts.
    now: tuple[Supply, ...]  # These are the new counts of all that changed.
    cause: str = ""
    other: Who | None = None  # This is the giver or the taker.
    is_new: bool = False  # The figure has not counted this supply before.


def count(figure: Figure, name: str) -> int:
    """Returns 0 for a supply that the figure lacks."""
    return _supply(figure.supplies, name).count


def find(game: AnyGame, figure: Figure, typed: str) -> Supply:
    """Finds a supply by its name or its beginning. Every figure has coins, if only 0."""
    name, there = spelling(game, figure, typed), figure.supplies
    if name not in COINS:
        listed = [written(one) for one in there] or ["nichts"]
        known = [one.name for one in there]
        name = names.find(name, known, SupplyReason.UNKNOWN_SUPPLY, name=figure.name, there=listed)
    return _supply(there, name)


def spelling(game: AnyGame, figure: Figure, typed: str) -> str:
    """Returns the figure's own name for a supply, such as Fackel for Fackeln."""
    name, known = game.supply_name(typed), [one.name for one in figure.supplies]
    if exact := names.same(name, known):
        return exact
    alike = [other for other in known if _is_alike(name, other)]
    if alike[1:]:
        raise Refusal(GameReason.AMBIGUOUS_NAME, typed=typed, near=alike)
    return alike[0] if alike else name


def _is_alike(typed: str, known: str) -> bool:
    """Matches singular and plural. Brackets may be left out, but typed ones must be the same."""
    (word, brackets), (other, its_own) = parted(fold(typed)), parted(fold(known))
    is_same = word == other or is_plural(word, other) or is_plural(other, word)
    return is_same and brackets in ("", its_own)


def change(stage: Stage, figure: Figure, name: str, by: int, cause: str = "") -> Figure:
    """Adds so many, or spends them, and tells that. Refuses to spend more than there is."""
    return _changed(stage, figure, (Supply(name, by),), cause)


def spend(stage: Stage, figure: Figure, name: str) -> Figure:
    """Spends one without an event, for a rule that tells of it itself."""
    stage.put(figure := _plus(figure, Supply(name, -1)))
    return figure


def give(
    stage: Stage,
    giver: Figure | None,
    takers: Sequence[Figure],
    gift: Supply,
    cause: str = "",
    shared: bool = False,
) -> None:
    """Gives the gift to each taker, or shares it out. A giver among the takers keeps its part."""
    parts = shares(gift.name, gift.count, len(takers)) if shared else [(gift,)] * len(takers)
    dealt = [(f, part) for f, part in zip(takers, parts, strict=True) if part and f != giver]
    if giver and dealt:
        units = _units(gift.name)
        worth = sum(one.count * units[one.name] for _, part in dealt for one in part)
        loss = tuple(Supply(one.name, -one.count) for one in _counted_out(worth, units))
        _changed(stage, giver, loss, cause, None if dealt[1:] else dealt[0][0])
    for taker, part in dealt:
        known = taker.supplies
        if giver is None:  # The GM's word is a name as typed, so it may leave the brackets out.
            part = tuple(Supply(spelling(stage.game, taker, one.name), one.count) for one in part)
        part = tuple(Supply(_as_known(one.name, known), one.count) for one in part)
        _changed(stage, taker, part, cause, giver)


def share_out(stage: Stage, takers: Sequence[Figure], things: Sequence[Supply], cause: str) -> None:
    """Shares a find. Its coins count as one sum, and odd things go to each taker in turn."""
    coins = tuple(one for one in things if one.name in COINS)
    parts: list[tuple[Supply, ...]] = [coins]
    if coins and takers[1:]:
        each, over = divmod(sum(one.count * COINS[one.name] for one in coins), len(takers))
        units = _units(max((one.name for one in coins), key=COINS.__getitem__))
        parts = [_counted_out(each + (place < over), units) for place in range(len(takers))]
    for taker, part in zip(takers, parts, strict=False):
        if part:
            _changed(stage, taker, part, cause)
    queue = list(takers)
    for thing in (one for one in things if one.name not in COINS):
        for taker, part in zip(queue, shares(thing.name, thing.count, len(queue)), strict=True):
            known = stage.figures[taker.id].supplies
            for one in part:
                change(stage, taker, _as_known(one.name, known), one.count, cause)
        served = thing.count % len(queue)
        queue = queue[served:] + queue[:served]


def _as_known(name: str, known: Sequence[Supply]) -> str:
    """Adds a Fackel to the Fackeln, but keeps a Heiltrunk apart from one with other dice."""
    own = [one.name for one in known]
    alike = (other for other in own if _is_alike(name, other) and _is_alike(other, name))
    return names.same(name, own) or next(alike, name)


def shares(name: str, total: int, among: int) -> list[tuple[Supply, ...]]:
    """Splits a total evenly, changing money into smaller coins. The rest goes to the first."""
    units = _units(name)
    each, over = divmod(total * units[name], among)
    return [_counted_out(each + (place < over), units) for place in range(among)]


def _units(name: str) -> dict[str, int]:
    """Returns the supply and the coins that it can be changed into, each with its worth."""
    return (
        {coin: w for coin, w in COINS.items() if w <= COINS[name]} if name in COINS else {name: 1}
    )


def _changed(
    stage: Stage, figure: Figure, by: tuple[Supply, ...], cause: str, other: Figure | None = None
) -> Figure:
    before = figure = stage.figures[figure.id]
    by = tuple(Supply(_supply(figure.supplies, one.name).name, one.count) for one in by)
    for one in by:
        figure = _plus(figure, one)
    stage.put(figure)
    now = tuple(one for one in figure.supplies if one not in before.supplies)
    now = now or (_supply(figure.supplies, by[0].name),)
    seen = other.who if other and not other.cover else None
    is_new = len(figure.supplies) > len(before.supplies)
    audience: Audience = "gm" if figure.foe else "all"
    stage.tell(SupplyChanged(figure.who, by, now, cause, seen, is_new, audience=audience))
    return figure


def _supply(supplies: Sequence[Supply], name: str) -> Supply:
    return next((one for one in supplies if fold(one.name) == fold(name)), Supply(name, 0))


def _plus(figure: Figure, more: Supply) -> Figure:
    old = _supply(figure.supplies, more.name)
    new = Supply(old.name, old.count + more.count)
    if more.count < 0 and new.count < 0:
        if new.name in COINS:
            return _paid(figure, new.name, -more.count)
        raise _lacks(figure, Supply(old.name, -more.count), [old])
    if new.count > LARGEST:
        raise Refusal(SupplyReason.COUNT_TOO_HIGH, name=old.name, limit=LARGEST)
    if old not in figure.supplies and len(figure.supplies) >= MAX_SUPPLIES:
        raise Refusal(SupplyReason.TOO_MANY, limit=MAX_SUPPLIES)
    return figure.with_supplies(new)


def _paid(figure: Figure, coin: str, amount: int) -> Figure:
    """Pays with that coin, then with larger ones against change, and last with smaller ones."""
    purse = {name: _supply(figure.supplies, name) for name in COINS}
    larger = [name for name in reversed(COINS) if COINS[name] >= COINS[coin]]
    due, after = amount * COINS[coin], figure
    for name in dict.fromkeys([*larger, *COINS]):
        if (taken := min(purse[name].count, -(-due // COINS[name]))) > 0:
            after = after.with_supplies(Supply(name, purse[name].count - taken))
            due -= taken * COINS[name]
    if due > 0:
        there = [one for one in purse.values() if one.count or one.name == coin]
        raise _lacks(figure, Supply(coin, amount), there)
    for back in _counted_out(-due, COINS):
        after = _plus(after, back)
    return after


def _counted_out(worth: int, units: dict[str, int]) -> tuple[Supply, ...]:
    found = []
    for name, unit in units.items():
        number, worth = divmod(worth, unit)
        found += [Supply(name, number)] if number else []
    return tuple(found)


def _lacks(figure: Figure, needed: Supply, there: Sequence[Supply]) -> Refusal:
    return Refusal(
        SupplyReason.NOT_ENOUGH,
        name=figure.name,
        needed=written(needed),
        there=[written(one) for one in there],
    )


_HEALS = re.compile(r"(?<!un)heil(?!ig)")
_STRENGTHENS = re.compile(r"kraft ?tr(?:u|a|ae|ue)nke?")
_KNOWN_POTION = re.compile(r"(?:heil|kraft) ?tr(?:u|a|ae|ue)nke?")
_QUOTE = '"'
_USUAL_DOSE = "1W6"


class Remedy(Struct, frozen=True):
    """Pairs a supply that heals with a figure that it would help."""

    supply: Supply
    patient: Figure


def consequences(game: AnyGame, name: str) -> tuple[Consequence, ...]:
    """Reads a supply's effect from its brackets. `Stiefel (halbhoch)` has none.

    An amount heals under a name such as Heiltrunk. Elsewhere it needs its LP or AP, since
    `Seil (20)` hurts nobody.
    """
    word, brackets = parted(name)
    if not brackets and _KNOWN_POTION.fullmatch(fold(word)):
        brackets = _USUAL_DOSE
    try:
        found = notation_consequences.read(brackets, game.rules.conditions) if brackets else ()
    except Refusal:
        return ()
    if _HEALS.search(fold(word)):
        return tuple(Regain(c.dice, c.lp, c.ap) if isinstance(c, Lose) else c for c in found)
    if _STRENGTHENS.fullmatch(fold(word)):
        return tuple(Regain(c.dice, lp=False) if isinstance(c, Lose) else c for c in found)
    is_bare = len(found) == 1 and isinstance(found[0], Lose) and brackets[-1].isdigit()
    return () if is_bare else found


def is_unknown(game: AnyGame, figure: Figure, name: str) -> bool:
    """Whether nobody has said yet what it does. Money and points do nothing."""
    return not (consequences(game, name) or is_short_form(name) or name in figure.inert)


def explain(stage: Stage, figure: Figure, name: str, notation: str) -> str:
    """Remembers what a supply does, and returns its name, which says so from now on."""
    if not notation_consequences.read(notation, stage.game.rules.conditions):
        kept = (one.name for one in figure.supplies if one.name in (*figure.inert, name))
        stage.put(replace(figure, inert=tuple(kept)))
        return name
    plain = " ".join(re.sub("[()]", " ", name).split())
    renamed = names.clean(f"{plain} ({notation.replace(_QUOTE, '').strip()})")
    if not consequences(stage.game, renamed):
        raise Refusal(SupplyReason.UNCLEAR_AMOUNT, text=notation)
    others = tuple(one for one in figure.supplies if one.name != name)
    stage.put(_plus(replace(figure, supplies=others), Supply(renamed, count(figure, name))))
    return renamed


def only_heals(found: Sequence[Consequence]) -> bool:
    return bool(found) and all(isinstance(one, Regain) for one in found)


def would_heal(game: AnyGame, found: Sequence[Consequence], patient: Figure) -> bool:
    now = game.vitals(patient)
    lacks_lp, lacks_ap = now.lp < now.lp_max, (now.ap or 0) < (now.ap_max or 0)
    return any((c.lp and lacks_lp) or (c.ap and lacks_ap) for c in found if isinstance(c, Regain))


def remedies(stage: Stage, figure: Figure) -> list[Remedy]:
    """Lists the figure's remedies, first for itself and then for its allies."""
    game = stage.game
    there = [(s, consequences(game, s.name)) for s in figure.supplies if s.count > 0]
    if not (healing := [(supply, found) for supply, found in there if only_heals(found)]):
        return []
    return [
        Remedy(supply, patient)
        for patient in sorted(stage.allies(figure), key=lambda other: other.id != figure.id)
        for supply, found in healing
        if would_heal(game, found, patient)
    ]


def award(stage: Stage, figure: Figure, points: int) -> None:
    game = stage.game
    counted = [supply.name for supply in figure.supplies]
    advancement = game.require(game.advancement, "/punkte")
    if names := advancement.awarded_supplies(counted):
        for name in names:
            change(stage, figure, name, points)
    else:
        stage.apply(game.require(advancement.award(figure, points), "/punkte"))
