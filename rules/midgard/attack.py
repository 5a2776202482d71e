"""The attack: its EW, its damage, and how many a turn has room for."""

from collections.abc import Sequence
from functools import lru_cache

from rules.dice.grammar import parse
from rules.dice.results import Term
from rules.dice.rollers import Roller
from rules.events import Event
from rules.game import Step, Strike
from rules.midgard import defence, fatigue, hands, rolls, series, states, two_weapons, words
from rules.midgard.armoury import is_natural
from rules.midgard.events import AttackRolled
from rules.midgard.figure import MidgardFigure, Weapon
from rules.midgard.model import MidgardRules
from rules.midgard.reasons import MidgardReason
from rules.midgard.values import armour_terms, in_play
from rules.names import find, fold, same
from rules.refusal import GameReason, Refusal
from rules.scene import Blow

_LYING = ("Ziel liegt", "Ziel liegend")  # the situation, and the condition


def attack(
    rules: MidgardRules,
    figure: MidgardFigure,
    target: MidgardFigure,
    strike: Strike,
    in_fight: bool,
    roller: Roller,
) -> Step:
    if two_weapons.is_meant(figure, strike.weapon):
        figure, weapon, value = two_weapons.swing(rules, figure)
        skill = Term(value, two_weapons.SKILL)
    else:
        weapon = hands.attack_weapon(figure, strike.weapon)
        skill = Term(weapon.attack or 0, weapon.name)
    situations = _situations(rules, strike.situation) if strike.situation else ()
    events: tuple[Event, ...] = ()
    if weapon.name not in (figure.hand, figure.off_hand) and not is_natural(weapon):
        before, figure = figure, hands.take(rules, figure, weapon)
        events = (hands.change(before, figure),)
    figure, who = fatigue.exert(rules, figure, in_fight), figure.who
    terms = [skill, *armour_terms(rules, figure, attacking=True)]
    terms += _state_terms(rules, figure, target)
    terms += [Term(rules.lagen[name].angriff, name) for name in situations]
    if _ignores_lying(rules, figure, weapon, target):
        terms = [term for term in terms if term.name not in _LYING]
    if strike.modifier:
        terms.append(Term(strike.modifier, words.MODIFIER))
    check = rolls.ew(rules, terms, roller)
    figures: tuple[MidgardFigure, ...] = (figure,)
    blows: tuple[Blow, ...] = ()
    if not check.success:
        events += (AttackRolled(who, target.who, weapon.name, check, None, situations),)
    else:
        formula, bonus = damage_of(rules, figure, weapon)
        damage = roller.roll(parse(formula)).plus(Term(bonus, words.SCHB))
        events += (AttackRolled(who, target.who, weapon.name, check, damage, situations),)
        traits = _traits(rules, figure, weapon)
        blow = Blow(
            figure.id,
            target.id,
            weapon.name,
            check.roll.total,
            max(0, damage.total),
            (*traits, defence.CRITICAL) if check.critical else traits,
            _defence_terms(rules, strike, situations),
        )
        if in_fight and states.is_helpless(rules, target):
            target, hit = defence.take(rules, target, blow, roller)
            figures, events = (figure, target), events + hit
        else:
            blows = (blow,)
    return Step(figures, events + rolls.table_roll(rules, who, "attack", check, roller), blows)


def damage_of(rules: MidgardRules, figure: MidgardFigure, weapon: Weapon) -> tuple[str, int]:
    """The formula, and the Schadensbonus that comes on top of it."""
    if weapon.damage:
        return weapon.damage, 0
    row = hands.profile(rules, figure, weapon).row
    return row.schaden, 0 if row.fernkampf else in_play(rules, figure)["schb"]


def _traits(rules: MidgardRules, figure: MidgardFigure, weapon: Weapon) -> tuple[str, ...]:
    return hands.profile(rules, figure, weapon).traits + _named_in(
        rules, weapon.base or weapon.name
    )


@lru_cache(maxsize=512)
def _named_in(rules: MidgardRules, weapon: str) -> tuple[str, ...]:
    """The traits that it has because a list of the rule set names it."""
    lists = {fold(group): names for group, names in rules.waffengruppen.items()}
    if rules.ruestung.durchschlag:
        lists[defence.PIERCING] = rules.ruestung.durchschlag_waffen
    spellings = [weapon, rules.waffennamen.get(weapon, weapon)]
    return tuple(key for key, names in lists.items() if any(same(s, names) for s in spellings))


def _ignores_lying(
    rules: MidgardRules, figure: MidgardFigure, weapon: Weapon, target: MidgardFigure
) -> bool:
    keys = rules.zustaende
    return (keys.liegend_und_wehrlos_einmal and states.is_helpless(rules, target)) or (
        keys.liegend_nur_im_nahkampf and hands.profile(rules, figure, weapon).row.fernkampf
    )


def _situations(rules: MidgardRules, typed: str) -> tuple[str, ...]:
    parts = [part.strip() for part in typed.split(",") if part.strip()]
    unknown, names = MidgardReason.UNKNOWN_SITUATION, list(rules.lagen)
    return tuple(dict.fromkeys(find(part, names, unknown, known=names) for part in parts))


def _state_terms(rules: MidgardRules, figure: MidgardFigure, target: MidgardFigure) -> list[Term]:
    terms = figure.attack_terms()
    if figure.ap == 0:
        terms.append(Term(rules.zustaende.angriff_ohne_ap, states.EXHAUSTED))
    if states.is_down(rules, target):
        terms.append(Term(rules.zustaende.gegen_kampfunfaehige, f"Ziel {states.HELPLESS}"))
    elif target.ap == 0:
        state = states.HELPLESS if rules.zustaende.wehrlos_ohne_ap else states.EXHAUSTED
        terms.append(Term(rules.zustaende.gegen_erschoepfte, f"Ziel {state}"))
    return terms


def _defence_terms(
    rules: MidgardRules, strike: Strike, situations: tuple[str, ...]
) -> tuple[Term, ...]:
    terms = [Term(rules.lagen[name].abwehr, name) for name in situations]
    terms.append(Term(strike.defence_modifier, words.MODIFIER))
    return tuple([term for term in terms if term.value])


def require_action(figure: MidgardFigure, action: str, used: Sequence[str]) -> None:
    """A turn has one action, or as many attacks of one series as the sheet gives it."""
    if figure.concentration == "running":
        raise Refusal(MidgardReason.CONCENTRATING, name=figure.name)
    if used:
        times = {weapon.name: weapon.times for weapon in series.of(figure.weapons, action)}
        if action == two_weapons.SKILL and not times:
            times = {action: two_weapons.ATTACKS}
        if used.count(action) >= times.get(action, 0) or not times.keys() >= set(used):
            raise Refusal(GameReason.NO_ACTION_LEFT, name=figure.name)
