"""Casting a spell from the sheet. How a target answers it is part of the defence."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.results import Roll, Term
from rules.dice.rollers import Roller
from rules.events import Event
from rules.game import Check, Step
from rules.midgard import defence, rolls, states, words
from rules.midgard.events import SpellCast
from rules.midgard.figure import MidgardFigure, Spell
from rules.midgard.model import MidgardRules
from rules.midgard.reasons import MidgardReason
from rules.midgard.values import written
from rules.names import find
from rules.refusal import Refusal
from rules.scene import Blow


def cast(
    rules: MidgardRules,
    figure: MidgardFigure,
    typed: str,
    targets: Sequence[MidgardFigure],
    modifier: int,
    in_fight: bool,
    roller: Roller,
) -> Step:
    spell, skill = _castable(figure, typed)
    if spell.healing and not targets:
        targets = [figure]
    figures = {target.id: target for target in targets}
    aimed_at = list(figures)
    figures[figure.id] = figure if figure.tireless else replace(figure, ap=figure.ap - spell.cost)
    check = rolls.ew(rules, [Term(skill, words.ZAUBERN), Term(modifier, words.MODIFIER)], roller)
    damage = roller.roll(parse(spell.damage)) if check.success and spell.damage else None
    healing = roller.roll(parse(spell.healing)) if check.success and spell.healing else None
    named = tuple(figures[target].who for target in aimed_at)
    events: list[Event] = [
        SpellCast(figure.who, spell.name, spell.cost, check, named, damage, healing)
    ]
    blows = []
    for target in [figures[target] for target in aimed_at] if check.success else ():
        blow = _blow(figure, target, spell, check, damage)
        if healing:
            figures[target.id], regained = states.healed(rules, target, healing.total)
            events.append(regained)
        elif in_fight and not spell.resisted and states.is_helpless(rules, target):
            figures[target.id], hit = defence.take(rules, target, blow, roller)
            events += hit
        else:
            blows.append(blow)
    events += rolls.table_roll(rules, figure.who, "spell", check, roller)
    return Step(tuple(figures.values()), tuple(events), tuple(blows))


def _castable(figure: MidgardFigure, typed: str) -> tuple[Spell, int]:
    by_name = {spell.name: spell for spell in figure.spells}
    if (skill := written(figure, words.ZAUBERN)) is None:
        raise Refusal(MidgardReason.NO_ZAUBERN, name=figure.name)
    spell = by_name[find(typed, by_name, MidgardReason.UNKNOWN_SPELL, name=figure.name)]
    if figure.ap < spell.cost:
        raise Refusal(
            MidgardReason.TOO_FEW_AP,
            name=figure.name,
            spell=spell.name,
            cost=spell.cost,
            ap=figure.ap,
        )
    return spell, skill


def _blow(
    caster: MidgardFigure, target: MidgardFigure, spell: Spell, check: Check, damage: Roll | None
) -> Blow:
    traits = {
        defence.SPELL: True,
        defence.RESISTED: spell.resisted,
        defence.BODY: spell.body,
        defence.UNDODGED: not spell.dodged,
        defence.CRITICAL: check.critical,
    }
    return Blow(
        caster.id,
        target.id,
        spell.name,
        check.roll.total,
        max(0, damage.total) if damage else None,
        tuple(trait for trait, holds in traits.items() if holds),
    )
