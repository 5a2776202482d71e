"""Implements the game interface for Midgard by calling the files that hold its rules."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from types import MethodType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from msgspec.structs import replace

from rules.dice.results import Roll, Term
from rules.dice.rollers import Roller
from rules.game import Check, Game, Pasted, Remarks, Strike
from rules.midgard import capabilities, footwork, immunity, recovery, rolls, states, values, words
from rules.midgard.combat import attack, criticals, defence, rounds, weapons
from rules.midgard.figure import MidgardFigure
from rules.midgard.learning import MidgardLearning
from rules.midgard.magic import book
from rules.midgard.magic.spellcraft import MidgardSpellcraft
from rules.midgard.ruleset import MidgardRules
from rules.midgard.sheet import changes, reading, spellings, writing
from rules.midgard.values import by_gear
from rules.model.step import Step
from rules.names import same
from rules.refusal import Refusal

P = ParamSpec("P")
R = TypeVar("R")


def _with_rules(
    rule: Callable[Concatenate[MidgardRules, P], R],
) -> Callable[Concatenate[Any, P], R]:
    """Makes a method that calls the rule with the game's rule set, and costs no call of its own."""
    method = cached_property(lambda game: MethodType(rule, game.rules))
    return cast(Callable[..., R], method)


class Midgard(Game[MidgardFigure]):
    name = "midgard"
    rules_type = MidgardRules
    figure_type = MidgardFigure
    answer_names = defence.ANSWERS
    passive_values = ("Gift", "Resistenz", "Ko", "Konstitution")
    verdicts = defence.VERDICTS
    check_words = (words.EW, words.PW)
    rules: MidgardRules

    # These methods are rules as they stand.
    create = _with_rules(reading.create)
    amend = _with_rules(reading.amend)
    notation = _with_rules(writing.write)
    clarify = _with_rules(changes.clarified)
    vitals = _with_rules(states.vitals)
    can_act = _with_rules(states.stands)
    fit_to_rules = _with_rules(changes.adopt)
    renew = _with_rules(changes.renew)
    droppable = staticmethod(changes.droppable)
    drop = _with_rules(changes.drop)
    supply_name = staticmethod(spellings.named)
    check = _with_rules(rolls.free_check)
    assumed = _with_rules(rolls.assumed)
    repeat = _with_rules(rolls.repeat)
    why_not = staticmethod(attack.why_not)
    attack = _with_rules(attack.attack)
    answers = _with_rules(defence.answers)
    default_answer = _with_rules(defence.default_answer)
    answer = _with_rules(defence.answer)
    follow_hit = staticmethod(defence.follow)
    worth = _with_rules(defence.worth)
    strikes_left = by_gear(Game.strikes_left)
    verdict = staticmethod(defence.verdict)
    end_round = _with_rules(rounds.end_round)
    settle_open = _with_rules(criticals.on_leaving)
    suffer = _with_rules(states.suffer)
    is_immune = staticmethod(immunity.against)
    pick_up = _with_rules(weapons.picked_up)
    pass_time = _with_rules(recovery.pass_time)
    sleep = _with_rules(recovery.sleep)

    def __init__(self, rules: MidgardRules) -> None:
        super().__init__(rules)
        self.spellcraft = MidgardSpellcraft(rules)
        self.arms = capabilities.MidgardArms(rules)
        self.footwork = footwork.MidgardFootwork(rules)
        self.first_aid = recovery.MidgardFirstAid(rules)
        self.wrestling = capabilities.MidgardWrestling(rules)
        self.advancement = MidgardLearning(rules)

    def pasted(self, block: str) -> Pasted | None:
        with suppress(Refusal):  # `create` gives the cause.
            return reading.pasted(self.rules, block)
        return None

    def values(self, figure: MidgardFigure) -> dict[str, int]:
        return values.rollable(self.rules, figure)

    def remarks(self, before: MidgardFigure | None, after: MidgardFigure) -> Remarks:
        def is_known(name: str) -> object:
            return same(name, self.rules.conditions) or book.look_up(self.rules, {}, name)

        found = changes.since(self.rules, before or MidgardFigure(), after)
        notes = (note for note in found.notes if not immunity.is_played(note, is_known))
        return replace(found, notes=tuple(notes))

    def value_names(self) -> list[str]:
        return [words.LP, words.AP, *self.rules.value_names]

    def opposed(self, check: Check, rival: Check) -> Check:
        return rolls.opposed(check, rival) if check.kind else super().opposed(check, rival)

    def eased(self, check: Check, terms: Sequence[Term]) -> Check:
        return rolls.eased(self.rules, check, terms) if check.kind == words.PW else check

    def is_repeatable(self, check: Check) -> bool:
        return check.kind not in ("", words.PW)

    def initiative(self, figure: MidgardFigure, roller: Roller) -> tuple[Roll, int]:
        formula, numbers, tiebreak = rounds.initiative(self.rules, figure)
        return roller.roll(formula, numbers), tiebreak

    @by_gear
    def strikes(self, figure: MidgardFigure) -> list[Strike]:
        ready = attack.ready(self.rules, figure)
        names = [*(w.name for w in ready), *attack.offered(self.rules, figure)]
        return [Strike(name) for name in dict.fromkeys(names)]

    @by_gear
    def action_name(self, figure: MidgardFigure, strike: Strike) -> str:
        if strike.kind:
            raise self._lacks("/angriff art")
        if attack.is_meant(figure, strike.weapon):
            return attack.SKILL
        return attack.chosen(self.rules, figure, strike.weapon).name

    def start_turn(self, figure: MidgardFigure) -> MidgardFigure:
        figure = replace(figure, off_hand_next=False) if figure.off_hand_next else figure
        return replace(figure, concentration="running") if figure.concentration else figure

    def end_turn(self, figure: MidgardFigure) -> MidgardFigure:
        return replace(figure, concentration="") if figure.concentration == "running" else figure

    def leave_fight(self, figure: MidgardFigure) -> MidgardFigure:
        figure = replace(figure, concentration="", exerted=False, strain=0, casting=None)
        return weapons.picked_up(self.rules, figure)

    def wound(self, figure: MidgardFigure, damage: int, roller: Roller) -> Step:
        return self.suffer(figure, damage, damage, roller)

    def protection(self, figure: MidgardFigure) -> int:
        return values.protection(self.rules, figure)

    def disarm(self, figure: MidgardFigure, guard: bool) -> tuple[MidgardFigure, str]:
        if guard and figure.off_hand:
            return replace(figure, off_hand=""), figure.off_hand
        held = figure.weapon(figure.hand)
        if held is None or (guard and held.defence is None):
            return figure, ""
        return replace(figure, hand=""), held.name


GAME = Midgard
