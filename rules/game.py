"""The interface of a game. Everything outside a game's folder knows it only by this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeAlias

from msgspec import Struct

from rules.blueprint import Builder
from rules.dice.results import Roll
from rules.dice.rollers import Roller
from rules.dice.tree import Expression
from rules.events import Event
from rules.figure import F, Figure, Vitals
from rules.refusal import Refusal, Why
from rules.remarks import Remarks
from rules.ruleset.model import RuleSet
from rules.scene import Blow

ATTACK = "Angriff"  # the name of one without a weapon or a kind


class Step(Struct, frozen=True):
    """What a rule did: the figures as they are now, the outcome, and hits that await answers."""

    figures: tuple[Figure, ...] = ()
    events: tuple[Event, ...] = ()
    blows: tuple[Blow, ...] = ()


class Strike(Struct, frozen=True):
    """An attacker's choices. What is empty takes the game's default."""

    weapon: str = ""
    kind: str = ""
    situation: str = ""
    modifier: int = 0
    defence_modifier: int = 0


class Check(Struct, frozen=True):
    roll: Roll
    kind: str = ""  # the game's name for it, such as EW
    operator: str = ""  # empty: a plain roll, compared with nothing
    target: int = 0
    success: bool = False
    critical: bool = False


class Goal(Struct, frozen=True):
    operator: str
    target: int


class Worth(Struct, frozen=True):
    """What an answer is worth before its dice: one of the two is given."""

    chance: Fraction | None = None
    lp_loss: Fraction | None = None


class Wrestler(Struct, frozen=True):
    stamina: int
    unit: str  # what the stamina is a copy of
    values: Mapping[str, int]  # for the rule set's Armdrücken formula


class Game(ABC, Generic[F]):
    """One game under one rule set."""

    name: ClassVar[str]
    rules_type: ClassVar[type[RuleSet]]
    figure_type: ClassVar[type[Figure]]
    answer_names: ClassVar[tuple[str, ...]]
    attack_kinds: ClassVar[tuple[str, ...]] = ()
    verdicts: ClassVar[tuple[str, ...]] = ()  # how an attack can end, if the game names that
    check_words: ClassVar[tuple[str, ...]] = ()  # checks that need no sheet, such as EW
    against: ClassVar[str] = ">="  # what `gegen` means
    builder: Builder[F] | None = None  # for a game whose figures are made from points

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.preset = self.name  # games.load names the rule set that it was made from

    @classmethod
    def follow(cls, old: Mapping[str, Any], new: dict[str, Any]) -> dict[str, Any]:
        """The changed rule document, with whatever must follow a renaming in it."""
        return new

    # Sheets

    @abstractmethod
    def create(self, block: str) -> F:
        """A figure from a stat block, still without id, name and owner."""

    @abstractmethod
    def amend(self, figure: F, block: str, by_gm: bool, roller: Roller) -> Step: ...

    @abstractmethod
    def notation(self, figure: F) -> list[str]:
        """The sheet as the entries of a stat block."""

    @abstractmethod
    def values(self, figure: F) -> dict[str, int]:
        """What a roll may name."""

    def remarks(self, before: F | None, after: F) -> Remarks:
        """On what a sheet has gained since `before`; with None, on all of it."""
        return Remarks()

    def clarify(self, figure: F, name: str, choice: str) -> F:
        """With one of the choices of the doubt of this name."""
        raise Refusal(Why.UNKNOWN_VALUE, typed=name, near=[])

    def value_names(self) -> list[str]:
        """What has a number in a stat block, so that a spreadsheet's headers are recognised."""
        return ["LP"]

    @abstractmethod
    def vitals(self, figure: F) -> Vitals: ...

    def can_act(self, figure: F) -> bool:
        return not figure.dead

    def adopt(self, figure: F) -> F:
        """The figure as this rule set plays it. Refuses one that it cannot play."""
        return figure

    def check_new(self, figure: F) -> None:
        """Refuses a figure that a player may not start with."""

    def renew(self, figure: F, sheet: F) -> F:
        """The figure with a newer sheet, in the state that it is in now."""
        return figure.with_sheet(sheet)

    def droppable(self, figure: F) -> list[str]:
        return []

    def drop(self, figure: F, name: str) -> F:
        raise Refusal(Why.VALUE_IS_NEEDED, name=name)

    # Checks

    @abstractmethod
    def check(
        self, expression: Expression, values: Mapping[str, int], goal: Goal | None, roller: Roller
    ) -> Check | None:
        """The check that an expression with names and no dice asks for, if it asks for one."""

    def difficulties(self) -> Mapping[str, int]:
        return {}

    # Fights

    @abstractmethod
    def initiative(self, figure: F, roller: Roller) -> tuple[Roll, int]:
        """The roll, and the number that breaks a tie."""

    @abstractmethod
    def strikes(self, figure: F) -> list[Strike]:
        """The attacks that are ready at hand, the default first."""

    @abstractmethod
    def attack(self, figure: F, target: F, strike: Strike, in_fight: bool, roller: Roller) -> Step:
        """`in_fight` is False where the target must be asked first."""

    def action_name(self, figure: F, strike: Strike) -> str:
        """Refuses choices that the game does not have."""
        self._refuse_weapon_and_situation(strike)
        if strike.kind and strike.kind not in self.attack_kinds:
            raise self._lacks(f"art:{strike.kind}")
        return strike.kind or ATTACK

    def require_action(self, figure: F, action: str, used: Sequence[str]) -> None:
        """Refuses an action for which this turn has no room."""
        if used:
            raise Refusal(Why.NO_ACTION_LEFT, name=figure.name)

    @abstractmethod
    def answers(self, figure: F, blow: Blow) -> list[str]: ...

    def default_answer(self, figure: F, blow: Blow, modifier: int = 0) -> str:
        return self.answers(figure, blow)[0]

    @abstractmethod
    def answer(
        self, figure: F, blow: Blow, answer: str, modifier: int, in_fight: bool, roller: Roller
    ) -> Step: ...

    def worth(self, figure: F, blow: Blow, answer: str) -> Worth | None:
        return None

    def verdict(self, events: Sequence[Event]) -> str:
        """Which of the `verdicts` an attack and its answer came to."""
        return ""

    def start_turn(self, figure: F) -> F:
        return figure

    def end_turn(self, figure: F) -> F:
        return figure

    def end_round(self, figure: F) -> Step | None:
        return None

    def leave_fight(self, figure: F) -> F:
        return figure

    # Harm and recovery

    @abstractmethod
    def suffer(self, figure: F, lp: int, ap: int, roller: Roller) -> Step:
        """Takes points, or gives negative ones back."""

    def wound(self, figure: F, damage: int, roller: Roller) -> Step:
        """Damage that nothing stops, such as an effect's."""
        return self.suffer(figure, damage, 0, roller)

    @abstractmethod
    def sleep(self, figure: F, hours: int) -> Step: ...

    def own_effects(self, figure: F) -> list[str]:
        """Those on it that a rule has set, such as a Verband. The GM can end them too."""
        return []

    def end_own_effect(self, figure: F, name: str) -> F:
        return figure

    # What only some games have

    def _lacks(self, feature: str) -> Refusal:
        return Refusal(Why.NOT_IN_THIS_GAME, feature=feature, game=self.preset)

    def _refuse_weapon_and_situation(self, strike: Strike) -> None:
        if strike.weapon or strike.situation:
            raise self._lacks("waffe" if strike.weapon else "lage")

    def bandage(self, helper: F, patient: F, roller: Roller) -> Step:
        raise self._lacks("/verband")

    def wrestler(self, figure: F) -> Wrestler:
        raise self._lacks("/armdruecken")

    def equip(self, figure: F, weapon: str | None, second: str | None) -> Step:
        raise self._lacks("/figur ausruesten")

    def cast(
        self,
        figure: F,
        spell: str,
        targets: Sequence[F],
        modifier: int,
        in_fight: bool,
        roller: Roller,
    ) -> Step:
        raise self._lacks("/zauber")

    def most_patients(self, figure: F) -> int:
        """How many it could heal now."""
        return 0

    def heal(self, figure: F, patients: Sequence[F]) -> Step:
        raise self._lacks("/heilen")

    def improve(self, figure: F, value: str, roller: Roller) -> Step:
        raise self._lacks("/steigern")

    def award(self, figure: F, points: int) -> Step:
        raise self._lacks("/punkte")

    def suggestions(self, topic: str, figure: F | None) -> list[str]:
        """Names for the topics weapon, second, spell, situation and improvable."""
        return []


AnyGame: TypeAlias = Game[Any]
