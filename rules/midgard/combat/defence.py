"""Plays the answers to a hit or a spell, what each costs, and what follows a heavy hit."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from typing import cast

from msgspec.structs import replace

from rules.dice.results import Term
from rules.dice.rollers import Roller
from rules.dice.walk import TooManyBranches, mean
from rules.game import AnswerOdds, Check
from rules.inflicting import Recalled
from rules.midgard import immunity, rolls, states, words
from rules.midgard.combat import criticals, rounds, weapons
from rules.midgard.events import BlowAnswered
from rules.midgard.figure import MidgardFigure, Weapon
from rules.midgard.ruleset import Guard, MidgardRules
from rules.midgard.values import (
    armour_terms,
    by_gear,
    in_play,
    protection,
    reckon,
    resistance,
    untrained_terms,
)
from rules.model.consequences import Infliction
from rules.model.events import Event
from rules.model.figure import Who
from rules.model.scene import Blow
from rules.model.step import Step
from rules.names import fold
from rules.refusal import GameReason, Refusal

DEFEND, UNGUARDED, CONCENTRATE = "abwehr", "ohne_schild", "konzentriert"
ACCEPT, RESIST = "hinnehmen", "resistenz"
ANSWERS = (DEFEND, UNGUARDED, CONCENTRATE, ACCEPT, RESIST)
MISS, LIGHT, HEAVY = VERDICTS = ("daneben", "leicht", "schwer")

# A blow's traits are in capitals, so that they cannot clash with a folded weapon group.
CRITICAL, SPELL, RESISTED, BODY, UNDODGED = "CRITICAL", "SPELL", "RESISTED", "BODY", "UNDODGED"
AMBIENT, ARMOURED, UNARMOURED = "AMBIENT", "ARMOURED", "UNARMOURED"
PIERCING, SECRET, ONLY_AP = "PIERCING", "SECRET", "ONLY_AP"


def answers(rules: MidgardRules, figure: MidgardFigure, blow: Blow) -> list[str]:
    """Lists the answers that would differ in effect, the default first."""
    found = [RESIST] if RESISTED in blow.traits else []
    if UNDODGED not in blow.traits and not states.is_helpless(rules, figure):
        found.append(DEFEND)
        if guard(rules, figure, blow):
            found.append(UNGUARDED)
        if figure.concentration != "declared":
            found.append(CONCENTRATE)
    return [*found, ACCEPT]


def default_answer(rules: MidgardRules, figure: MidgardFigure, blow: Blow, _: int = 0, /) -> str:
    if RESISTED in blow.traits:
        return RESIST
    return ACCEPT if states.is_helpless(rules, figure) else DEFEND


def guard(rules: MidgardRules, figure: MidgardFigure, blow: Blow) -> tuple[Weapon, Guard] | None:
    """Returns the best defence weapon in hand that works against this blow."""
    return _best_guard(rules, figure, blow.traits) if figure.ap else None


@by_gear
def _best_guard(
    rules: MidgardRules, figure: MidgardFigure, traits: tuple[str, ...]
) -> tuple[Weapon, Guard] | None:
    best = None
    for weapon in weapons.held(figure):
        if weapon.defence is not None:
            held = weapons.profile(rules, figure, weapon)
            if held.guard and not held.stops.isdisjoint(traits):
                bonus = held.guard.bonus if rules.abwehr.schildbonus else 0
                rank = (weapon.defence + bonus, held.guard.faengt_ab)
                if best is None or rank > best[0]:
                    best = (rank, (weapon, held.guard))
    return best[1] if best else None


def answer(
    rules: MidgardRules,
    figure: MidgardFigure,
    blow: Blow,
    chosen: str,
    modifier: int,
    in_fight: bool,
    roller: Roller,
) -> Step:
    if not _is_possible(blow, chosen):
        possible = answers(rules, figure, blow)
        raise Refusal(
            GameReason.ANSWER_NOT_POSSIBLE, name=figure.name, answer=chosen, possible=possible
        )
    if chosen == ACCEPT or (chosen != RESIST and states.is_helpless(rules, figure)):
        hurt, events = take(rules, figure, blow, roller)
        return with_injury(rules, figure, Step((hurt,), events, fates=fates(blow)), blow, roller)
    used = None if chosen in (RESIST, UNGUARDED) else guard(rules, figure, blow)
    terms = [*_terms(rules, figure, blow, chosen, used), Term(modifier, words.MODIFIER)]
    check = rolls.ww(rules, terms, blow.total, CRITICAL in blow.traits, roller)
    told = _told(figure, blow, check)
    if chosen == RESIST:
        told = replace(told, way="resistenz")
        figure, events = _pay(
            rules, figure, told if check.success else _heavy(rules, figure, blow, told), roller
        )
        return Step((figure,), events, fates=() if check.success else fates(blow))
    figure = rounds.exert(rules, figure, in_fight)
    if chosen == CONCENTRATE:
        told = replace(told, way="konzentriert")
        figure = replace(figure, concentration="declared") if in_fight else figure
    if check.success and blow.graze is not None:
        told = replace(told, damage=blow.graze)
    told = _light(rules, told, check, used) if check.success else _heavy(rules, figure, blow, told)
    hurt, events = _pay(rules, figure, told, roller)
    step = Step((hurt,), events, fates=() if check.success else fates(blow))
    if check.critical:
        guarded, afar = used is not None, SPELL in blow.traits
        step = _then(step, criticals.after_defence(rules, hurt, blow, check, guarded, afar, roller))
    return step if check.success else with_injury(rules, figure, step, blow, roller)


def with_injury(
    rules: MidgardRules,
    before: MidgardFigure,
    hit: Step,
    blow: Blow,
    roller: Roller,
    attacker: Who | None = None,
) -> Step:
    """Adds a weapon's critical damage to a heavy hit."""
    if CRITICAL not in blow.traits or SPELL in blow.traits or ONLY_AP in blow.traits:
        return hit
    hurt = cast(MidgardFigure, hit.figures[0])
    return _then(hit, criticals.after_hit(rules, hurt, before.lp - hurt.lp, blow, roller, attacker))


def _then(first: Step, second: Step) -> Step:
    return Step(second.figures, first.events + second.events, fates=first.fates + second.fates)


def fates(blow: Blow) -> tuple[Infliction, ...]:
    """Returns what a blow inflicts beside its damage, if it gets through."""
    if not blow.consequences:
        return ()
    return (Infliction(blow.target, blow.name, blow.consequences, SECRET in blow.traits),)


def take(
    rules: MidgardRules, figure: MidgardFigure, blow: Blow, roller: Roller
) -> tuple[MidgardFigure, tuple[Event, ...]]:
    """Plays a heavy hit with no roll against it."""
    forced = states.is_helpless(rules, figure) and RESISTED not in blow.traits
    told = replace(_told(figure, blow, None), way="wehrlos" if forced else "hinnehmen")
    return _pay(rules, figure, _heavy(rules, figure, blow, told), roller)


def _is_possible(blow: Blow, chosen: str) -> bool:
    if chosen == RESIST:
        return RESISTED in blow.traits
    return chosen == ACCEPT or (chosen in ANSWERS and UNDODGED not in blow.traits)


def _terms(
    rules: MidgardRules,
    figure: MidgardFigure,
    blow: Blow,
    chosen: str,
    used: tuple[Weapon, Guard] | None,
) -> list[Term]:
    if chosen == RESIST:
        value = resistance(rules, figure, BODY in blow.traits, AMBIENT in blow.traits)
        return [Term(value, words.RESISTENZ), *figure.roll_terms()]
    terms = [*_skill_terms(rules, figure, fold(words.MELEE) in blow.traits)]
    if used:
        terms.append(Term(used[0].defence or 0, used[0].name))
        if rules.abwehr.schildbonus:
            terms.append(Term(used[1].bonus, "Schildbonus"))
    if chosen == CONCENTRATE or figure.concentration:
        terms.append(Term(rules.abwehr.konzentriert, CONCENTRATE))
    if figure.ap == 0:
        terms.append(Term(rules.zustaende.abwehr_ohne_ap, states.EXHAUSTED))
    if figure.effects:
        terms += figure.defence_terms()
    return [*terms, *blow.defence_terms]


@by_gear
def _skill_terms(rules: MidgardRules, figure: MidgardFigure, melee: bool) -> tuple[Term, ...]:
    skill = Term(in_play(rules, figure)["abwehr"], words.ABWEHR)
    untrained = untrained_terms(rules, figure) if melee else []
    return skill, *armour_terms(rules, figure, attacking=False), *untrained


def _told(figure: MidgardFigure, blow: Blow, check: Check | None) -> BlowAnswered:
    critical, spell = CRITICAL in blow.traits, SPELL in blow.traits
    return BlowAnswered(
        figure.who, blow.name, "abwehr", check, blow.damage, against_critical=critical, spell=spell
    )


def _heavy(
    rules: MidgardRules, figure: MidgardFigure, blow: Blow, told: BlowAnswered
) -> BlowAnswered:
    damage = blow.damage or 0
    if ONLY_AP in blow.traits:
        return replace(told, ap=damage)
    bare = ARMOURED not in blow.traits and (UNDODGED in blow.traits or UNARMOURED in blow.traits)
    stopped = 0 if bare else protection(rules, figure)
    if PIERCING in blow.traits:
        stopped = min(stopped, rules.ruestung.durchschlag_schutz)
    name = figure.armour if isinstance(figure.armour, str) else words.RS
    armour = Term(stopped, name) if stopped else None
    return replace(told, ap=damage, lp=max(0, damage - stopped), armour=armour)


def _light(
    rules: MidgardRules, told: BlowAnswered, check: Check, used: tuple[Weapon, Guard] | None
) -> BlowAnswered:
    if check.critical and rules.abwehr.kritisch_kostenlos:
        return replace(told, free=True)
    absorbed = Term(used[1].faengt_ab, used[0].name) if used and used[1].faengt_ab else None
    discount = 0
    if rules.abwehr.differenzabzug and not told.spell:
        discount = _discount(rules.abwehr.abzug, max(0, check.roll.total - check.target))
    ap = max(0, (told.damage or 0) - (absorbed.value if absorbed else 0) - discount)
    return replace(told, ap=ap, absorbed=absorbed, discount=discount)


@lru_cache(maxsize=256)
def _discount(formula: str, margin: int) -> int:
    return max(0, reckon(formula, {"differenz": margin}))


def _pay(
    rules: MidgardRules, figure: MidgardFigure, told: BlowAnswered, roller: Roller
) -> tuple[MidgardFigure, tuple[Event, ...]]:
    if figure.tireless or figure.lifeless:
        told = replace(
            told, ap=0 if figure.tireless else told.ap, lp=0 if figure.lifeless else told.lp
        )
    if told.ap > figure.ap:
        told = replace(told, ap_lacking=told.ap - figure.ap)
    figure, death = states.settle(rules, figure, figure.lp - told.lp, figure.ap - told.ap, roller)
    return figure, (told, *death)


def verdict(events: Sequence[Event]) -> str:
    for event in events:
        if isinstance(event, BlowAnswered):
            return LIGHT if event.check and event.check.success else HEAVY
    return MISS


def worth(rules: MidgardRules, figure: MidgardFigure, blow: Blow, chosen: str) -> AnswerOdds | None:
    """Returns the chance that the answer's WW succeeds."""
    if chosen == ACCEPT or chosen not in answers(rules, figure, blow):
        return None
    used = None if chosen in (RESIST, UNGUARDED) else guard(rules, figure, blow)
    bonus = sum(term.value for term in _terms(rules, figure, blow, chosen, used))
    chance = _chance(rules, blow.total - bonus, CRITICAL in blow.traits)
    return None if chance is None else AnswerOdds(chance=chance)


@lru_cache(maxsize=512)
def _chance(rules: MidgardRules, needed: int, critical: bool) -> Fraction | None:
    try:
        return mean(lambda roller: rolls.ww(rules, (), needed, critical, roller).success)
    except TooManyBranches:
        return None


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
_CONSEQUENCES = attrgetter("consequences")


def follow(attacker: MidgardFigure, target: MidgardFigure, step: Step) -> Step:
    """Adds the weapon's consequences and the notes that matter to the step that settled a blow."""
    if not (attacker.notes or target.notes or any(map(_CONSEQUENCES, attacker.weapons))):
        return step
    for hit in step.events:
        if not isinstance(hit, BlowAnswered) or hit.who.id != target.id:
            continue
        heavy = not (hit.check and hit.check.success)
        weapon = None if hit.spell else attacker.weapon(hit.attack)
        if weapon and weapon.consequences and heavy:
            fate = Infliction(target.id, weapon.name, weapon.consequences, secret=attacker.foe)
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
    """Picks the attacker's notes that are about this weapon's hit, or about any hit."""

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
    """Picks the target's notes that protect it.

    An immunity to fire is no matter against a sword.
    """

    def tells(clause: str) -> bool:
        if clause.startswith(immunity.HEADING):  # it is played
            return False
        immune = _IMMUNE.search(clause)
        matters = immune and (by_spell or _WEAPONS.search(clause, immune.end()))
        return bool(matters or _PROTECTS.search(clause))

    return tuple(note for note in notes if any(map(tells, _CLAUSE.findall(fold(note)))))
