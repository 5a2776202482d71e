"""Plays the initiative at the start of a round, and weapon fatigue at its end."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.tree import Expression
from rules.midgard import words
from rules.midgard.combat import weapons
from rules.midgard.events import WeaponsTired
from rules.midgard.figure import MidgardFigure
from rules.midgard.ruleset import MidgardRules
from rules.midgard.values import by_gear, in_play, reckon, written
from rules.model.step import Step
from rules.names import fold, same


@by_gear
def initiative(
    rules: MidgardRules, figure: MidgardFigure
) -> tuple[Expression, dict[str, int], int]:
    """Returns the formula, its values and the tiebreak."""
    weapon = figure.weapon(figure.hand or figure.off_hand)
    modifier = weapons.profile(rules, figure, weapon).row.initiative if weapon else 0
    values = {**in_play(rules, figure), fold(words.WEAPON): modifier}
    return parse(rules.initiative.wurf), values, reckon(rules.initiative.gleichstand, values)


def stand_ins(rules: MidgardRules, figure: MidgardFigure) -> list[tuple[str, str, int]]:
    """Lists each attribute that the roll needs and the sheet lacks, with substitute and value."""
    used = {variable.key for variable in parse(rules.initiative.wurf).variables}
    substitute = same(rules.werte.ersatz_fuer_rw, dict(figure.values)) or ""
    return [
        (name, substitute if name == words.RW else "", in_play(rules, figure)[fold(name)])
        for name in rules.eigenschaften
        if fold(name) in used and written(figure, name) is None
    ]


@lru_cache(maxsize=512)
def of_pair(rules: MidgardRules, a: int, b: int) -> int:
    rounds = reckon(rules.ermuedung.paar, {"a": a, "b": b})
    if rounds > min(a, b):
        rounds = min(a, b) - rules.ermuedung.paar_abzug
    return max(1, rounds)


@by_gear
def interval(rules: MidgardRules, figure: MidgardFigure) -> int:
    """Returns after how many rounds the figure's weapons cost AP, or 0 for never."""
    if figure.tireless or not rules.ermuedung.aktiv:
        return 0
    if (own := written(figure, words.FATIGUE)) is not None:
        return own
    rows = [weapons.profile(rules, figure, weapon).row for weapon in weapons.held(figure)]
    numbers = [row.ermuedung for row in rows if row.ermuedung]
    return of_pair(rules, *numbers) if len(numbers) == 2 else sum(numbers)


def exert(rules: MidgardRules, figure: MidgardFigure, in_fight: bool) -> MidgardFigure:
    """Notes an attack or defence, so that this round counts toward fatigue."""
    if in_fight and not figure.exerted and rules.ermuedung.aktiv:
        return replace(figure, exerted=True)
    return figure


def end_round(rules: MidgardRules, figures: Sequence[MidgardFigure]) -> Step:
    changed: list[MidgardFigure] = []
    events: list[WeaponsTired] = []
    for figure in filter(attrgetter("exerted"), figures):
        # Fatigue wakes no sleeper.
        rests = figure.dead or (figure.effects and figure.barred("turn"))
        rounds = 0 if rests else interval(rules, figure)
        strain, cost = figure.strain + (rounds > 0), 0
        if 0 < rounds <= strain:
            strain, cost = 0, min(figure.ap, rules.ermuedung.kosten)
            events += [WeaponsTired(figure.who, figure.strain + 1, cost)] if cost else []
        changed += [replace(figure, exerted=False, strain=strain, ap=figure.ap - cost)]
    return Step(tuple(changed), tuple(events))
