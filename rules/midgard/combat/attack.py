"""Plays an attack: its EW, damage and ammunition, and how many attacks a turn has room for."""

import re
from collections.abc import Sequence
from enum import auto
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.results import Term
from rules.dice.rollers import Roller
from rules.game import CHARGE, Strike
from rules.inflicting import Unaffected
from rules.midgard import immunity, rolls, states, words
from rules.midgard.combat import criticals, defence, rounds, weapons
from rules.midgard.events import AttackRolled, MidgardReason
from rules.midgard.figure import MidgardFigure, Weapon
from rules.midgard.ruleset import MidgardRules
from rules.midgard.values import armour_terms, by_gear, in_play, untrained_terms
from rules.model.events import Event
from rules.model.figure import Supply, Who, best_bonus
from rules.model.scene import Blow
from rules.model.step import Step
from rules.names import find, fold, same
from rules.notation.supplies import SupplyReason, parted
from rules.refusal import GameReason, Reason, Refusal

SKILL = "Beidhändiger Kampf"
ATTACKS = 2
_SHORTEST = "beidh"
_FISTS = -4  # on the 1W6 of Raufen


class TwoWeaponsReason(Reason):
    NOT_LEARNT = auto()
    NEEDS_A_PAIR = auto()


def skill(figure: MidgardFigure) -> int | None:
    """Returns the value in Beidhändiger Kampf, to whose name a sheet may add the weapons.

    A weapon of that name stays a weapon.
    """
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
        for weapon in weapons.held(figure)
        if weapon.attack is not None
        and not groups.isdisjoint(weapons.profile(rules, figure, weapon).traits)
    ]
    return suited if len(suited) == ATTACKS else []


def offered(rules: MidgardRules, figure: MidgardFigure) -> list[str]:
    """Offers Beidhändiger Kampf if the figure could use it with what it holds."""
    return [SKILL] if figure.off_hand and skill(figure) is not None and _pair(rules, figure) else []


def _swing(rules: MidgardRules, figure: MidgardFigure) -> tuple[Weapon, Term]:
    """Returns the weapon whose turn it is, and the value to roll on."""
    if (learnt := skill(figure)) is None:
        raise Refusal(TwoWeaponsReason.NOT_LEARNT, name=figure.name)
    if not (pair := _pair(rules, figure)):
        groups = list(rules.beidhaendig.waffengruppen)
        raise Refusal(TwoWeaponsReason.NEEDS_A_PAIR, name=figure.name, groups=groups)
    weapon = pair[figure.off_hand_next]
    return weapon, Term(min(learnt, weapon.attack or 0), SKILL)


LOW = 3  # A shot warns when so few are left.
# This maps a word in a weapon's name or group to the ending of its ammunition's name.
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
    """Returns the weapon's ammunition, the usual kind first, or None if none is counted."""
    kind = f"{weapon.base or weapon.name} {weapons.listing(rules, weapon).alone.row.gruppe}"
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


def sounds_ranged(name: str) -> bool:
    """Returns whether an unlisted weapon shoots or is thrown, like an Elfenbogen."""
    return bool(_ending(name)) or fold(name).startswith("wurf")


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
    """Returns the attacks at hand. With nothing left to shoot, the figure draws its next weapon."""
    at_hand = weapons.ready(figure)
    if not at_hand and (losses := [effect for effect in figure.effects if effect.weapon]):
        fists = None if any(loss.fallen for loss in losses) else _fists(rules, figure)
        return [fists] if fists else []
    if not figure.supplies:
        return at_hand
    if loaded := [weapon for weapon in at_hand if not is_out(rules, figure, weapon)]:
        return loaded
    others = drawable(rules, figure)
    return list(weapons.of(others, others[0].name)) if others else []


def drawable(rules: MidgardRules, figure: MidgardFigure) -> list[Weapon]:
    attacks = [weapon for weapon in weapons.usable(figure) if weapon.attack is not None]
    return [w for w in attacks if not is_out(rules, figure, w)] if figure.supplies else attacks


def chosen(rules: MidgardRules, figure: MidgardFigure, typed: str) -> Weapon:
    """Raufen needs no entry on the sheet."""
    if not typed and figure.effects and not weapons.ready(figure):
        typed = next((weapon.name for weapon in ready(rules, figure)), "")
    is_brawl = fold(typed) == fold(words.BRAWLING) and not figure.weapon(words.BRAWLING)
    return (is_brawl and _fists(rules, figure)) or weapons.attack_weapon(figure, typed)


def _fists(rules: MidgardRules, figure: MidgardFigure) -> Weapon | None:
    if (value := rolls.brawling(rules, figure)) is None:
        return None
    bonus = in_play(rules, figure)["schb"] + _FISTS
    return Weapon(words.BRAWLING, attack=value, damage=f"1W6{bonus:+}")


def shoot(
    rules: MidgardRules, figure: MidgardFigure, weapon: Weapon
) -> tuple[MidgardFigure, tuple[Event, ...]]:
    """Spends one shot, if the figure counts its ammunition."""
    if (supply := of(rules, figure, weapon)) is None:
        return figure, ()
    if supply.count <= 0:
        raise Refusal(SupplyReason.NO_AMMUNITION, name=figure.name, supply=supply.name)
    left = Supply(supply.name, supply.count - 1)
    told = AmmunitionSpent(
        figure.who, left.name, left.count, audience="gm" if figure.foe else "all"
    )
    return figure.with_supplies(left), (told,)


_LYING = "Ziel liegt"


class _Wielded(Struct, frozen=True):
    """Holds what is the same in every attack with a weapon."""

    weapon: Weapon
    is_paired: bool  # It strikes in Beidhändiger Kampf.
    terms: list[Term]
    melee: bool
    damage: str
    bonus: Term
    traits: tuple[str, ...]


def attack(
    rules: MidgardRules,
    figure: MidgardFigure,
    target: MidgardFigure,
    strike: Strike,
    in_fight: bool,
    roller: Roller,
) -> Step:
    wielded = _wielded(rules, figure, strike.weapon)
    weapon = wielded.weapon
    if wielded.is_paired:
        figure = replace(figure, off_hand_next=not figure.off_hand_next)
    situations = _situations(rules, strike.situation) if strike.situation else ()
    named = (*situations, CHARGE) if strike.charges else situations
    events: tuple[Event, ...] = ()
    figure, spent = shoot(rules, figure, weapon) if figure.supplies else (figure, ())
    if weapon.name not in (figure.hand, figure.off_hand) and not weapons.is_natural(weapon):
        before, figure = figure, weapons.take(rules, figure, weapon)
        events, wielded = (weapons.change(before, figure),), _wielded(rules, figure, weapon.name)
    figure = rounds.exert(rules, figure, in_fight)
    terms = [*wielded.terms, *(figure.attack_terms(wielded.melee) if figure.effects else ())]
    if figure.ap == 0:
        terms.append(Term(rules.zustaende.angriff_ohne_ap, states.EXHAUSTED))
    terms += _target_terms(rules, target, situations, wielded.melee)
    terms += strike.terms
    if strike.modifier:
        terms.append(Term(strike.modifier, words.MODIFIER))
    check = rolls.ew(rules, terms, roller)
    damage = None
    if check.success:
        formula = wielded.damage
        if strike.charges:
            formula += f"+({weapons.entry(rules, rules.sturm, weapon)})"
        damage = roller.roll(parse(formula))
        damage = damage.plus(wielded.bonus, Term(strike.damage_modifier, words.MODIFIER))
    if roller.is_watched:
        events += (AttackRolled(figure.who, target.who, weapon.name, check, damage, named), *spent)
    if damage is None:
        if not check.critical:
            return Step((figure,), events)
        missed = criticals.after_fumble(rules, figure, weapon, check, roller)
        return Step(missed.figures, events + missed.events, fates=missed.fates)
    if target.notes and immunity.stops(target, figure, weapon):
        return Step((figure,), (*events, Unaffected(target.who, weapon.name)))
    is_hindered = situations or strike.defence_modifier
    blow = Blow(
        figure.id,
        target.id,
        weapon.name,
        check.roll.total,
        max(0, damage.total),
        (*wielded.traits, defence.CRITICAL) if check.critical else wielded.traits,
        _defence_terms(rules, strike, target, situations) if is_hindered else (),
    )
    if not (in_fight and states.is_helpless(rules, target)):
        if weapon.only_ap or not check.critical:  # There is no injury to roll for.
            return Step((figure,), events, (blow,))
        blow, rolled = criticals.before_defence(rules, figure.who, target.who, check, blow, roller)
        return Step((figure,), events + rolled, (blow,))
    hurt, hit = defence.take(rules, target, blow, roller)
    step = defence.with_injury(rules, target, Step((hurt,), hit), blow, roller, figure.who)
    step = Step((figure, *step.figures), events + step.events, fates=step.fates)
    return defence.follow(figure, target, step)


@by_gear
def _wielded(rules: MidgardRules, figure: MidgardFigure, typed: str) -> _Wielded:
    if is_paired := is_meant(figure, typed):
        weapon, value = _swing(rules, figure)
    else:
        weapon = chosen(rules, figure, typed)
        value = Term(weapon.attack or 0, weapon.name)
    melee = not weapons.profile(rules, figure, weapon).row.fernkampf
    terms = [value, *armour_terms(rules, figure, attacking=True)]
    terms += untrained_terms(rules, figure) if melee else []
    formula, bonus = damage_of(rules, figure, weapon)
    traits = _traits(rules, figure, weapon)
    return _Wielded(weapon, is_paired, terms, melee, formula, Term(bonus, words.SCHB), traits)


def damage_of(rules: MidgardRules, figure: MidgardFigure, weapon: Weapon) -> tuple[str, int]:
    """Returns the damage formula, and the Schadensbonus that comes on top of it."""
    if weapon.damage:
        return weapon.damage, 0
    row = weapons.profile(rules, figure, weapon).row
    return row.schaden, 0 if row.fernkampf else in_play(rules, figure)["schb"]


def _traits(rules: MidgardRules, figure: MidgardFigure, weapon: Weapon) -> tuple[str, ...]:
    traits = weapons.profile(rules, figure, weapon).traits
    traits += _named_in(rules, weapon.base or weapon.name)
    traits += (defence.ONLY_AP,) if weapon.only_ap else ()
    is_off_hand = weapon.name == figure.off_hand != figure.hand
    return (*traits, criticals.OFF_HAND) if is_off_hand else traits


def _named_in(rules: MidgardRules, weapon: str) -> tuple[str, ...]:
    """Returns the traits that a weapon has because a list of the rule set names it."""
    lists = {fold(group): names for group, names in rules.waffengruppen.items()}
    if rules.ruestung.durchschlag:
        lists[defence.PIERCING] = rules.ruestung.durchschlag_waffen
    spellings = [weapon, rules.waffennamen.get(weapon, weapon)]
    return tuple(key for key, names in lists.items() if any(same(s, names) for s in spellings))


def _situations(rules: MidgardRules, typed: str) -> tuple[str, ...]:
    parts = [part.strip() for part in typed.split(",") if part.strip()]
    unknown, names = MidgardReason.UNKNOWN_SITUATION, list(rules.lagen)
    return tuple(dict.fromkeys(find(part, names, unknown, known=names) for part in parts))


def _target_terms(
    rules: MidgardRules, target: MidgardFigure, situations: tuple[str, ...], melee: bool
) -> list[Term]:
    """Returns the modifiers from the target's state, conditions and situations, each fact once."""
    keys, terms = rules.zustaende, []
    if not states.stands(rules, target):
        terms.append(Term(keys.gegen_kampfunfaehige, f"Ziel {states.HELPLESS}"))
    elif target.ap == 0:
        state = states.HELPLESS if keys.wehrlos_ohne_ap else states.EXHAUSTED
        terms.append(Term(keys.gegen_erschoepfte, f"Ziel {state}"))
    if not (target.effects or situations):
        return terms
    if target.effects:
        terms += target.attacker_terms(melee)
        terms = best_bonus(terms) if target.barred("defence") else terms
    counting = _unborne(target, situations) if situations else ()
    if _LYING in counting and (melee or not keys.liegend_nur_im_nahkampf):
        terms.append(Term(rules.lagen[_LYING].angriff, _LYING))
    if keys.liegend_und_wehrlos_einmal and states.is_helpless(rules, target):
        terms = best_bonus(terms)
    return terms + [Term(rules.lagen[name].angriff, name) for name in counting if name != _LYING]


def _unborne(target: MidgardFigure, situations: tuple[str, ...]) -> tuple[str, ...]:
    """Drops the situations that one of the target's conditions already stands for."""
    borne = [_LYING if e.prone else e.name for e in target.effects if e.condition]
    return tuple([name for name in situations if not same(name, borne)])


def _defence_terms(
    rules: MidgardRules, strike: Strike, target: MidgardFigure, situations: tuple[str, ...]
) -> tuple[Term, ...]:
    terms = [Term(rules.lagen[name].abwehr, name) for name in _unborne(target, situations)]
    terms.append(Term(strike.defence_modifier, words.MODIFIER))
    return tuple([term for term in terms if term.value])


def why_not(figure: MidgardFigure, action: str, used: Sequence[str]) -> Reason | None:
    """A turn has one action, or as many attacks of one series as the sheet gives it."""
    if figure.concentration == "running":
        return MidgardReason.CONCENTRATING
    if used:
        times = {weapon.name: weapon.times for weapon in weapons.of(figure.weapons, action)}
        if action == SKILL and not times:
            times = {action: ATTACKS}
        if used.count(action) >= times.get(action, 0) or not times.keys() >= set(used):
            return GameReason.NO_ACTION_LEFT
    return None
