"""Looks up the roll after a critical, and plays its result at once or on the GM's word.

Exact odds do not make that roll. It comes to 0 there, which no table has a line for.
"""

from collections.abc import Collection, Iterable, Mapping
from enum import auto
from functools import lru_cache
from typing import cast

from msgspec.structs import replace

from rules.dice.rollers import Roller
from rules.game import Check
from rules.midgard import critical_tables as tables
from rules.midgard import rolls, words
from rules.midgard.combat import weapons
from rules.midgard.events import CriticalMeant, CriticalRolled
from rules.midgard.figure import Due, MidgardFigure, Weapon
from rules.midgard.ruleset import MidgardRules
from rules.model.consequences import Drop, Infliction
from rules.model.events import Event
from rules.model.figure import Figure, Who
from rules.model.scene import Blow
from rules.model.step import Step
from rules.names import fold
from rules.refusal import Reason, Refusal
from rules.stage import Stage

MAX_DUE = 10  # The GM plays a figure's further criticals by hand.
TABLES_EDITION = 5

# These are traits of a blow. ROLLED is followed by the number rolled for critical damage.
ROLLED, OFF_HAND = "ROLLED ", "OFF_HAND"

_CAUSES = {
    tables.DAMAGE: "Kritischer Treffer",
    tables.DEFENCE: "Kritische Abwehr",
    tables.SPELL: "Kritischer Zauber",
}
_FUMBLE = "Patzer"
_UNARMED = "waffenloser kampf"


class CriticalReason(Reason):
    NOT_DUE = auto()


class CriticalSettled(Event, frozen=True):
    who: Who  # This is the figure that it hits.
    table: str
    number: int
    applied: bool
    lapsed: bool = False  # The result was still open when it ceased to matter.


@lru_cache(maxsize=64)
def rows(rules: MidgardRules, table: str) -> tuple[tables.CriticalRow, ...]:
    """Returns the group's own table, or else the shipped one if the roll is 1W100."""
    text = rules.own_table(table)
    if not text and fold(rules.erfolgswurf.tabellenwurf).lstrip("1") in ("w100", "d100", "w%"):
        text = tables.shipped().get(table, "")
    return tables.read(table, text, tuple(rules.conditions)) if text else ()


@lru_cache(maxsize=1024)
def _row(rules: MidgardRules, table: str, number: int, *cases: str) -> tables.CriticalRow | None:
    return tables.look_up(rows(rules, table), number, cases) if number else None


@lru_cache(maxsize=64)
def is_borrowed(rules: MidgardRules, table: str) -> bool:
    return rules.auflage != TABLES_EDITION and not rules.own_table(table)


def after_fumble(
    rules: MidgardRules, figure: MidgardFigure, weapon: Weapon, check: Check, roller: Roller
) -> Step:
    """Plays a fumbled attack. Like each `after_` function, it returns the figure in its step."""
    if not (rolled := rolls.table_roll(rules, figure.who, "attack", check, roller)):
        return Step((figure,))
    row = weapons.profile(rules, figure, weapon).row
    cases = []
    if weapons.is_natural(weapon) or fold(row.gruppe) == _UNARMED:
        cases = [tables.UNARMED]
    elif row.fernkampf:
        cases = [tables.SHOT if row.zweihaendig else tables.THROWN]
    off_hand = weapon.name == figure.off_hand != figure.hand
    number = rolled[0].roll.total
    step = _meant(rules, figure, tables.ATTACK_FUMBLE, number, cases, off_hand=off_hand)
    return _with_roll(rolled[0], step)


def before_defence(
    rules: MidgardRules, attacker: Who, target: Who, check: Check, blow: Blow, roller: Roller
) -> tuple[Blow, tuple[CriticalRolled, ...]]:
    """Adds the roll for critical damage to the blow, where the rules make it at once."""
    if not check.critical or rules.kritisch.erst_nach_abwehr:
        return blow, ()
    rolled = rolls.table_roll(rules, attacker, "attack", check, roller)
    number = rolled[0].roll.total
    if not (row := _row(rules, tables.DAMAGE, number)):
        return blow, rolled
    borrowed = is_borrowed(rules, tables.DAMAGE)
    threat = CriticalMeant(target, tables.DAMAGE, number, row.text, "threatens", borrowed)
    return replace(blow, traits=(*blow.traits, f"{ROLLED}{number}")), (
        replace(rolled[0], meant=threat),
    )


def after_hit(
    rules: MidgardRules,
    figure: MidgardFigure,
    lp_lost: int,
    blow: Blow,
    roller: Roller,
    attacker: Who | None = None,
) -> Step:
    """Plays the critical damage of a hit that has got through.

    With `attacker`, there was no defence to wait for, so the roll is still to be made.
    """
    cases = [tables.GRAVE] if lp_lost * 3 > figure.lp_max else []
    if not lp_lost and not figure.lifeless:
        cases = [tables.NO_LP]
    for trait in blow.traits:
        if trait.startswith(ROLLED):
            return _meant(rules, figure, tables.DAMAGE, int(trait.removeprefix(ROLLED)), cases)
    if not (attacker or rules.kritisch.erst_nach_abwehr):
        return Step((figure,))
    rolled = rolls.for_table(rules, attacker or figure.who, "attack", True, roller)
    return _with_roll(rolled, _meant(rules, figure, tables.DAMAGE, rolled.roll.total, cases))


def after_defence(
    rules: MidgardRules,
    figure: MidgardFigure,
    blow: Blow,
    check: Check,
    guarded: bool,
    afar: bool,
    roller: Roller,
) -> Step:
    if not (rolled := rolls.table_roll(rules, figure.who, "defence", check, roller)):
        return Step((figure,))
    number = rolled[0].roll.total
    cases = [tables.RANGED] if afar or fold(words.RANGED) in blow.traits else []
    if check.success:
        cases += [tables.UNARMED] if not cases and weapons.is_natural(Weapon(blow.name)) else []
        off_hand = OFF_HAND in blow.traits
        step = _meant(rules, figure, tables.DEFENCE, number, cases, blow.attacker, off_hand)
    else:
        cases += [] if guarded else [tables.UNGUARDED]
        step = _meant(rules, figure, tables.DEFENCE_FUMBLE, number, cases)
    return _with_roll(rolled[0], step)


def after_spell(
    rules: MidgardRules, figure: MidgardFigure, check: Check, cost: int, roller: Roller
) -> Step:
    table = tables.SPELL if check.success else tables.SPELL_FUMBLE
    wanted = not check.success or rules.kritisch.wurf_bei_zaubererfolg or rules.own_table(table)
    if not wanted or not (rolled := rolls.table_roll(rules, figure.who, "spell", check, roller)):
        return Step((figure,))
    step = _meant(rules, figure, table, rolled[0].roll.total, (), cost=cost)
    return _with_roll(rolled[0], step)


def _with_roll(rolled: CriticalRolled, step: Step) -> Step:
    """The step is one of `_meant`, whose only event is what the number means."""
    meant = cast(CriticalMeant, step.events[0]) if step.events else None
    return replace(step, events=(replace(rolled, meant=meant),))


def _meant(
    rules: MidgardRules,
    figure: MidgardFigure,
    table: str,
    number: int,
    cases: Iterable[str],
    bearer: int | None = None,
    off_hand: bool = False,
    cost: int = 0,
) -> Step:
    """Plays or offers a table's row.

    `bearer` suffers it instead of the figure. `off_hand` says which hand may drop its weapon.
    """
    if figure.dead or not (row := _row(rules, table, number, *cases)):
        return Step((figure,))
    told = CriticalMeant(figure.who, table, number, row.text, "manual", is_borrowed(rules, table))
    if not (consequences := row.consequences(rules.conditions, cost)):
        return Step((figure,), (replace(told, state="harmless") if row.is_harmless else told,))
    if off_hand:
        consequences = tuple(replace(c, guard=True) if type(c) is Drop else c for c in consequences)
    cause = f"{_CAUSES.get(table, _FUMBLE)} {number}"
    fate = Infliction(figure.id if bearer is None else bearer, cause, consequences)
    if rules.kritisch.automatisch and not row.asks:
        return Step((figure,), (replace(told, state="applied"),), fates=(fate,))
    if len(figure.criticals) >= MAX_DUE:
        return Step((figure,), (told,))
    due = (*figure.criticals, Due(table, number, fate))
    return Step((replace(figure, criticals=due),), (replace(told, state="offered"),))


def settle(stage: Stage, figure: int, table: str, number: int, applied: bool) -> None:
    """Applies or drops a critical that is due. `figure` is whom it hits, or else who keeps it."""
    fitting = [
        (holder, due)
        for holder in stage.figures.values()
        if isinstance(holder, MidgardFigure)
        for due in holder.criticals
        if (due.table, due.number) == (table, number) and figure in (due.fate.figure, holder.id)
    ]
    if not fitting:
        raise Refusal(CriticalReason.NOT_DUE)
    holder, due = min(fitting, key=lambda pair: pair[1].fate.figure != figure)
    bearer = stage.figures.get(due.fate.figure)
    applied = applied and bearer is not None
    told = CriticalSettled((bearer or holder).who, table, number, applied)
    stage.apply(Step((_without(holder, due),), (told,), fates=(due.fate,) if applied else ()))


def on_leaving(
    rules: MidgardRules, leaving: Collection[int], figures: Mapping[int, Figure]
) -> Step:
    """Hands the leaving figures' open criticals to those whom they hit, or lets them lapse."""
    before = {id: one for id, one in figures.items() if isinstance(one, MidgardFigure)}
    after, events = dict(before), []
    for holder in before.values():
        for due in holder.criticals:
            if holder.id not in leaving and due.fate.figure not in leaving:
                continue
            after[holder.id] = _without(after[holder.id], due)
            bearer = after.get(due.fate.figure)
            lasts = bearer and bearer.owner and due.outlasts_a_fight(rules.conditions)
            if bearer and (lasts or bearer.id not in leaving):
                after[bearer.id] = replace(bearer, criticals=(*bearer.criticals, due))
            else:
                who = (bearer or holder).who
                events.append(CriticalSettled(who, due.table, due.number, False, lapsed=True))
    return Step(tuple(one for one in after.values() if one != before[one.id]), tuple(events))


def _without(figure: MidgardFigure, due: Due) -> MidgardFigure:
    """The same result may be due twice, and only one of them goes."""
    rest = list(figure.criticals)
    rest.remove(due)
    return replace(figure, criticals=tuple(rest))
