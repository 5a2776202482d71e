"""Midgard behind the interface of a game. Each rule is in the file of its chapter."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.dice.results import Roll
from rules.dice.rollers import Roller
from rules.dice.tree import Expression
from rules.events import Event
from rules.figure import Vitals
from rules.game import Check, Game, Goal, Step, Strike, Worth, Wrestler
from rules.midgard import (
    athletics,
    attack,
    defence,
    fatigue,
    hands,
    initiative,
    notation,
    reading,
    recovery,
    remarks,
    rolls,
    spells,
    states,
    upkeep,
    values,
    words,
)
from rules.midgard.armoury import needs_both_hands
from rules.midgard.figure import MidgardFigure
from rules.midgard.model import MidgardRules
from rules.midgard.reasons import MidgardWhy
from rules.names import find
from rules.refusal import Refusal, Why
from rules.remarks import Remarks
from rules.scene import Blow
from rules.stage import require_alive


class Midgard(Game[MidgardFigure]):
    name = "midgard"
    rules_type = MidgardRules
    figure_type = MidgardFigure
    answer_names = defence.ANSWERS
    verdicts = defence.VERDICTS
    check_words = (words.EW, words.PW)
    rules: MidgardRules

    def create(self, block: str) -> MidgardFigure:
        return reading.create(self.rules, block)

    def amend(self, figure: MidgardFigure, block: str, by_gm: bool, roller: Roller) -> Step:
        return reading.amend(self.rules, figure, block, by_gm, roller)

    def notation(self, figure: MidgardFigure) -> list[str]:
        return notation.write(self.rules, figure)

    def values(self, figure: MidgardFigure) -> dict[str, int]:
        return values.rollable(self.rules, figure)

    def remarks(self, before: MidgardFigure | None, after: MidgardFigure) -> Remarks:
        return remarks.since(self.rules, before or MidgardFigure(), after)

    def clarify(self, figure: MidgardFigure, name: str, choice: str) -> MidgardFigure:
        return remarks.clarified(self.rules, figure, name, choice)

    def value_names(self) -> list[str]:
        return [words.LP, words.AP, *self.rules.value_names]

    def vitals(self, figure: MidgardFigure) -> Vitals:
        return states.vitals(self.rules, figure)

    def can_act(self, figure: MidgardFigure) -> bool:
        return not states.is_down(self.rules, figure)

    def adopt(self, figure: MidgardFigure) -> MidgardFigure:
        return upkeep.adopt(self.rules, figure)

    def renew(self, figure: MidgardFigure, sheet: MidgardFigure) -> MidgardFigure:
        return upkeep.renew(self.rules, figure, sheet)

    def droppable(self, figure: MidgardFigure) -> list[str]:
        return upkeep.droppable(figure)

    def drop(self, figure: MidgardFigure, name: str) -> MidgardFigure:
        return upkeep.drop(self.rules, figure, name)

    def check(
        self, expression: Expression, values: Mapping[str, int], goal: Goal | None, roller: Roller
    ) -> Check | None:
        return rolls.free_check(self.rules, expression, values, goal, roller)

    def initiative(self, figure: MidgardFigure, roller: Roller) -> tuple[Roll, int]:
        return initiative.roll(self.rules, figure, roller)

    def strikes(self, figure: MidgardFigure) -> list[Strike]:
        return [Strike(name) for name in {weapon.name: None for weapon in hands.ready(figure)}]

    def attack(
        self,
        figure: MidgardFigure,
        target: MidgardFigure,
        strike: Strike,
        in_fight: bool,
        roller: Roller,
    ) -> Step:
        if strike.kind:
            raise self._lacks("/angriff art")
        return attack.attack(self.rules, figure, target, strike, in_fight, roller)

    def action_name(self, figure: MidgardFigure, strike: Strike) -> str:
        return hands.attack_weapon(figure, strike.weapon).name

    def require_action(self, figure: MidgardFigure, action: str, used: Sequence[str]) -> None:
        attack.require_action(figure, action, used)

    def answers(self, figure: MidgardFigure, blow: Blow) -> list[str]:
        return defence.answers(self.rules, figure, blow)

    def default_answer(self, figure: MidgardFigure, blow: Blow, modifier: int = 0) -> str:
        return defence.default_answer(self.rules, figure, blow)

    def answer(
        self,
        figure: MidgardFigure,
        blow: Blow,
        answer: str,
        modifier: int,
        in_fight: bool,
        roller: Roller,
    ) -> Step:
        return defence.answer(self.rules, figure, blow, answer, modifier, in_fight, roller)

    def worth(self, figure: MidgardFigure, blow: Blow, answer: str) -> Worth | None:
        return defence.worth(self.rules, figure, blow, answer)

    def verdict(self, events: Sequence[Event]) -> str:
        return defence.verdict(events)

    def start_turn(self, figure: MidgardFigure) -> MidgardFigure:
        return replace(figure, concentration="running") if figure.concentration else figure

    def end_turn(self, figure: MidgardFigure) -> MidgardFigure:
        return replace(figure, concentration="") if figure.concentration == "running" else figure

    def end_round(self, figure: MidgardFigure) -> Step | None:
        return fatigue.end_round(self.rules, figure)

    def leave_fight(self, figure: MidgardFigure) -> MidgardFigure:
        return replace(figure, concentration="", exerted=False, strain=0)

    def suffer(self, figure: MidgardFigure, lp: int, ap: int, roller: Roller) -> Step:
        return states.suffer(self.rules, figure, lp, ap, roller)

    def wound(self, figure: MidgardFigure, damage: int, roller: Roller) -> Step:
        return self.suffer(figure, damage, damage, roller)

    def sleep(self, figure: MidgardFigure, hours: int) -> Step:
        return recovery.sleep(self.rules, figure, hours)

    def bandage(self, helper: MidgardFigure, patient: MidgardFigure, roller: Roller) -> Step:
        self._require_able(helper)
        return recovery.first_aid(self.rules, helper, patient, roller)

    def wrestler(self, figure: MidgardFigure) -> Wrestler:
        return Wrestler(figure.ap, words.AP, values.in_play(self.rules, figure))

    def equip(self, figure: MidgardFigure, weapon: str | None, second: str | None) -> Step:
        return hands.equip(self.rules, figure, weapon, second)

    def cast(
        self,
        figure: MidgardFigure,
        spell: str,
        targets: Sequence[MidgardFigure],
        modifier: int,
        in_fight: bool,
        roller: Roller,
    ) -> Step:
        return spells.cast(self.rules, figure, spell, targets, modifier, in_fight, roller)

    def improve(self, figure: MidgardFigure, value: str, roller: Roller) -> Step:
        find(value, [words.ATHLETICS], MidgardWhy.ONLY_ATHLETICS)
        require_alive(figure)
        return athletics.train(self.rules, figure, roller)

    def suggestions(self, topic: str, figure: MidgardFigure | None) -> list[str]:
        figure = figure or MidgardFigure()
        second = [w.name for w in figure.weapons if not needs_both_hands(self.rules, w)]
        return {
            "weapon": [weapon.name for weapon in figure.weapons if weapon.attack is not None],
            "second": [*second, words.NOTHING],
            "spell": [spell.name for spell in figure.spells],
            "situation": list(self.rules.lagen),
            "improvable": [words.ATHLETICS],
        }.get(topic, [])

    def _require_able(self, figure: MidgardFigure) -> None:
        require_alive(figure)
        if not self.can_act(figure):
            raise Refusal(Why.CANNOT_ACT, name=figure.name)


GAME = Midgard
