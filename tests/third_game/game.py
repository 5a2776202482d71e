"""A tiny game: a blow always hits, and a parry takes some of its damage away."""

from msgspec.structs import replace

from rules.capabilities import FirstAid
from rules.dice.grammar import parse
from rules.dice.results import Roll
from rules.game import Game, Strike
from rules.model.events import Event
from rules.model.figure import Figure, Vitals, Who
from rules.model.scene import Blow
from rules.model.step import Step
from rules.notation.statblock import entries, pool
from rules.refusal import GameReason, Refusal
from rules.ruleset.model import Positive, RuleSet, formula


class DuellRules(RuleSet, frozen=True):
    hoechste_kraft: Positive
    schaden: str
    parade: str
    verband: str

    def verify(self):
        formula("schaden", self.schaden, ["Kraft"])


class Duellist(Figure, frozen=True, tag="duell"):
    might: int = 1
    scars: int = 0  # not on the sheet: one for each bandage


class DuellRolled(Event, frozen=True):
    who: Who
    purpose: str
    roll: Roll


def _hurt(figure, damage):
    lp = max(0, min(figure.lp_max, figure.lp - damage))
    return replace(figure, lp=lp, dead=lp == 0)


class DuellFirstAid(FirstAid[Duellist]):
    def __init__(self, rules):
        self.rules = rules

    def bandage(self, helper, patient, roller):
        rolled = DuellRolled(helper.who, "Verband", roller.roll(parse(self.rules.verband)))
        healed = _hurt(patient, -rolled.roll.total)
        return Step((replace(healed, scars=patient.scars + 1),), (rolled,))


class Duell(Game[Duellist]):
    name = "duell"
    rules_type = DuellRules
    figure_type = Duellist
    answer_names = ("parade", "erdulden")

    def __init__(self, rules):
        super().__init__(rules)
        self.first_aid = DuellFirstAid(rules)

    @classmethod
    def carry_renamings(cls, old, new):
        """A parry that was the same as a bandage stays so."""
        if old["verband"] == old["parade"] == new["parade"]:
            return {**new, "parade": new["verband"]}
        return new

    def create(self, block):
        return self._read(Duellist(), block)

    def amend(self, figure, block, by_gm, roller):
        return Step((self._read(figure, block),))

    def _read(self, figure, block):
        for entry in entries(block, ["lebendig"]):
            if entry.key == "lp":
                lp, lp_max = pool(entry, figure.lp_max or None, 0)
                figure = replace(figure, lp=lp, lp_max=lp_max)
            elif entry.key == "kraft":
                might = entry.within(entry.plain(1)[0], 0, self.rules.hoechste_kraft)
                figure = replace(figure, might=might)
            elif entry.key == "lebendig":
                figure = replace(figure, dead=False)
            else:
                raise entry.unreadable()
        if not figure.lp_max:
            raise Refusal(GameReason.VALUE_IS_NEEDED, name="LP")
        return figure

    def notation(self, figure):
        return [f"LP {figure.lp}/{figure.lp_max}", f"Kraft {figure.might}"]

    def values(self, figure):
        return {"kraft": figure.might}

    def value_names(self):
        return ["LP", "Kraft"]

    def vitals(self, figure):
        return Vitals(figure.lp, figure.lp_max, down=figure.dead)

    def fit_to_rules(self, figure):
        return replace(figure, might=min(figure.might, self.rules.hoechste_kraft))

    def renew(self, figure, sheet):
        """A new sheet lets one scar fade."""
        return replace(figure.with_sheet(sheet), scars=max(0, figure.scars - 1))

    def check(self, expression, values, goal, roller):
        return None

    def _roll(self, figure, purpose, text, roller):
        return DuellRolled(figure.who, purpose, roller.roll(parse(text), self.values(figure)))

    def initiative(self, figure, roller):
        return roller.roll(parse(self.rules.initiative.wurf), self.values(figure)), figure.might

    def strikes(self, figure):
        return [Strike()]

    def attack(self, figure, target, strike, in_fight, roller):
        rolled = self._roll(figure, "Hieb", self.rules.schaden, roller)
        blow = Blow(figure.id, target.id, "Hieb", damage=rolled.roll.total, declinable=not in_fight)
        return Step((), (rolled,), (blow,))

    def answers(self, figure, blow):
        return list(self.answer_names)

    def answer(self, figure, blow, answer, modifier, in_fight, roller):
        if answer == "erdulden":
            return Step((_hurt(figure, blow.damage),))
        rolled = self._roll(figure, "Parade", self.rules.parade, roller)
        return Step((_hurt(figure, max(0, blow.damage - rolled.roll.total)),), (rolled,))

    def suffer(self, figure, lp, ap, roller):
        return Step((_hurt(figure, lp),))

    def sleep(self, figure, hours):
        return Step((_hurt(figure, -hours),))


GAME = Duell
