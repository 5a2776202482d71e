"""Defines the interface of a game, which is all that code outside a game's folder knows of it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, TypeAlias

from msgspec import Struct, field

from rules.capabilities import Capable
from rules.dice.results import Roll, Term
from rules.dice.rollers import Roller
from rules.dice.tree import Expression
from rules.model.events import Event
from rules.model.figure import F, Figure, Vitals
from rules.model.scene import Blow
from rules.model.step import Step
from rules.notation import supplies
from rules.refusal import GameReason, Reason, Refusal
from rules.ruleset.model import RuleSet


class AttributeChange(Struct, frozen=True):
    """An attribute has changed its value."""

    name: str  # The name is spelt out.
    old: int
    new: int


class Mean(Struct, frozen=True):
    """Points that were given as dice count as their mean."""

    name: str
    dice: str
    value: int


class Ambiguity(Struct, frozen=True):
    """An entry such as `Schild +2` names a kind of weapon, but not which one."""

    name: str
    entry: str
    choices: tuple[str, ...]


class Pasted(Struct, frozen=True):
    """Holds what a game has made of a pasted sheet, and what its writer should look at."""

    block: str  # `create` takes this text, once nothing is missing.
    played: list[str]  # These are its entries without the notes.
    missing: list[str]
    unread: list[str]  # These pieces may matter, but are kept only as notes.
    guesses: list[tuple[str, str]]  # Each has a name as typed and as read.
    unlikely: list[str]
    fault: Refusal | None  # This is why `create` does not take the text as it was pasted.
    has_notes: bool = True  # Without them, what is unread is left out.

    @property
    def is_sure(self) -> bool:
        return not (self.missing or self.unread or self.guesses or self.unlikely or self.fault)


class Remarks(Struct, frozen=True, omit_defaults=True):
    notes: tuple[str, ...] = ()  # No rule plays these.
    means: tuple[Mean, ...] = ()
    changes: tuple[AttributeChange, ...] = ()
    ambiguities: tuple[Ambiguity, ...] = field(default=(), name="doubts")  # This key is stored.


ATTACK = "Angriff"  # An attack without a weapon or a kind has this name.
CHARGE = "Sturmangriff"


class Strike(Struct, frozen=True, cache_hash=True, dict=True):
    """Holds an attacker's choices. An empty field takes the game's default."""

    weapon: str = ""
    kind: str = ""
    situation: str = ""
    modifier: int = 0
    defence_modifier: int = 0
    damage_modifier: int = 0
    # The ground sets these two.
    terms: tuple[Term, ...] = ()
    charges: bool = False

    @cached_property
    def action(self) -> str:
        """Names a strike that a game has listed. A typed one needs `Game.action_name`."""
        return self.weapon or self.kind or ATTACK


class Check(Struct, frozen=True, gc=False):
    roll: Roll
    kind: str = ""  # The game names the check, such as EW.
    operator: str = ""  # A plain roll is compared with nothing, and has no operator.
    target: int = 0
    success: bool = False
    critical: bool = False


class Assumed(Struct, frozen=True, omit_defaults=True):
    """The rules give this value to a figure whose sheet lacks it."""

    name: str
    value: int
    untrained: bool = False  # A value that is not untrained is derived from other values.
    check_word: str = ""  # This is set if the value asks for an unusual kind of check.
    stands_for: str = ""  # This names the sheet's skill, such as `Überleben Wald` for `Überleben`.


class Goal(Struct, frozen=True):
    operator: str
    target: int


class AnswerOdds(Struct, frozen=True):
    """Tells what an answer is worth before its dice. One of the two fields is set."""

    chance: Fraction | None = None
    lp_loss: Fraction | None = None


class Game(Capable[F], ABC):
    """Plays one game under one rule set: its sheets, checks, fights and harm.

    What only some games have is a capability (see `rules.capabilities`). No method changes a
    figure in place, and each raises `Refusal` for what the rules do not allow.
    """

    rules_type: ClassVar[type[RuleSet]]
    figure_type: ClassVar[type[Figure]]
    answer_names: ClassVar[tuple[str, ...]]
    attack_kinds: ClassVar[tuple[str, ...]] = ()
    verdicts: ClassVar[tuple[str, ...]] = ()  # A game may name the ways in which an attack can end.
    check_words: ClassVar[tuple[str, ...]] = ()  # These checks need no sheet, such as EW.
    passive_values: ClassVar[tuple[str, ...]] = ()  # Even a figure that cannot act rolls these.
    against: ClassVar[str] = ">="  # The option `gegen` compares with this operator.

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.preset = self.name  # `games.load` overwrites this with the preset's name.
        self.recipe: tuple[Any, tuple[Any, ...]] = type(self), (rules,)

    def __reduce__(self) -> tuple[Any, tuple[Any, ...]]:
        """A pickled game is loaded anew, so a worker keeps one game, and its caches stay warm."""
        return self.recipe

    @classmethod
    def carry_renamings(cls, old: Mapping[str, Any], new: dict[str, Any]) -> dict[str, Any]:
        """Returns the changed rule document with all that must follow from a renaming in it."""
        return new

    # Sheets

    @abstractmethod
    def create(self, block: str) -> F:
        """Returns a figure from a stat block, still without id, name and owner."""

    def pasted(self, block: str) -> Pasted | None:
        """A game that can search any text for its values says here what it has found."""
        return None

    @abstractmethod
    def amend(self, figure: F, block: str, by_gm: bool, roller: Roller) -> Step:
        """Returns the figure with a stat block's entries set, and all else as it was."""

    @abstractmethod
    def notation(self, figure: F) -> list[str]:
        """Returns the sheet as the entries of a stat block."""

    @abstractmethod
    def values(self, figure: F) -> dict[str, int]:
        """Returns the values that a roll may name."""

    def remarks(self, before: F | None, after: F) -> Remarks:
        """Remarks on what a sheet has gained since `before`, or on all of it if that is None."""
        return Remarks()

    def clarify(self, figure: F, name: str, choice: str) -> F:
        """Settles the ambiguous entry of this name with one of its choices."""
        raise Refusal(GameReason.UNKNOWN_VALUE, typed=name, near=[])

    def value_names(self) -> list[str]:
        """Lists what has a number in a stat block, and so may head a spreadsheet's column."""
        return ["LP"]

    @abstractmethod
    def vitals(self, figure: F) -> Vitals:
        """Returns the figure's points and states for a view."""

    def can_act(self, figure: F) -> bool:
        """Returns whether the figure stands. A side on which nobody stands has lost."""
        return not figure.dead

    def fit_to_rules(self, figure: F) -> F:
        """Adapts the figure to this rule set, and refuses one that it cannot play."""
        return figure

    def check_new(self, figure: F) -> None:
        """Refuses a figure that a player may not start with."""

    def renew(self, figure: F, sheet: F) -> F:
        """Gives the figure a newer sheet, and keeps its present state."""
        return figure.with_sheet(sheet)

    def droppable(self, figure: F) -> list[str]:
        """Lists the names that `drop` takes."""
        return []

    def drop(self, figure: F, name: str, /) -> F:
        """Removes that entry from the figure's sheet."""
        raise Refusal(GameReason.VALUE_IS_NEEDED, name=name)

    # Supplies

    def supply_name(self, typed: str) -> str:
        """Returns the name under which that supply is counted."""
        return supplies.named(typed)

    # Checks

    @abstractmethod
    def check(
        self, expression: Expression, values: Mapping[str, int], goal: Goal | None, roller: Roller
    ) -> Check | None:
        """Returns the check, if any, that an expression with names and no dice asks for."""

    def assumed(self, figure: F) -> list[Assumed]:
        """Lists what a roll may name beside `values`. A macro of the same name comes first.

        A name that comes several times stands for several of the sheet's.
        """
        return []

    def opposed(self, check: Check, rival: Check) -> Check:
        """Returns the check as it comes out against another's. A tie goes to the rival."""
        total = rival.roll.total
        return Check(check.roll, check.kind, ">", total, check.roll.total > total)

    def eased(self, check: Check, terms: Sequence[Term]) -> Check:
        """Returns the check with what effects give to a roll that has to stay under a value."""
        return check

    def is_repeatable(self, check: Check) -> bool:
        """Returns whether Schicksalsgunst can have the check rolled again."""
        return False

    def repeat(self, check: Check, roller: Roller) -> Check:
        """Returns a repeatable check with new dice, and all else as it was."""
        return check

    def difficulties(self) -> Mapping[str, int]:
        """Returns target numbers that `gegen` takes by name."""
        return {}

    # Fights

    @abstractmethod
    def initiative(self, figure: F, roller: Roller) -> tuple[Roll, int]:
        """Returns the roll, and the number that breaks a tie."""

    @abstractmethod
    def strikes(self, figure: F) -> list[Strike]:
        """Lists the attacks that are ready at hand, the default first."""

    @abstractmethod
    def attack(self, figure: F, target: F, strike: Strike, in_fight: bool, roller: Roller) -> Step:
        """Rolls one attack. A hit comes back as a `Blow` that awaits its answer.

        With `in_fight`, a hit on a target that cannot answer may be settled at once. Without it
        the target may still decline, so every hit must come back as a blow.
        """

    def action_name(self, figure: F, strike: Strike) -> str:
        """Returns what this attack counts as in a turn, and refuses choices that the game lacks."""
        self._refuse_weapon_and_situation(strike)
        if strike.kind and strike.kind not in self.attack_kinds:
            raise self._lacks(f"art:{strike.kind}")
        return strike.kind or ATTACK

    def why_not(self, figure: F, action: str, used: Sequence[str]) -> Reason | None:
        """Returns why this turn has no room for the action, or None if it has."""
        return GameReason.NO_ACTION_LEFT if used else None

    def require_action(self, figure: F, action: str, used: Sequence[str]) -> None:
        if reason := self.why_not(figure, action, used):
            raise Refusal(reason, name=figure.name)

    def strikes_left(self, figure: F, used: tuple[str, ...]) -> list[Strike]:
        """Lists those of `strikes` that the turn still has room for."""
        return [one for one in self.strikes(figure) if not self.why_not(figure, one.action, used)]

    @abstractmethod
    def answers(self, figure: F, blow: Blow) -> list[str]:
        """Lists those of `answer_names` that are open to the figure now. There is always one."""

    def default_answer(self, figure: F, blow: Blow, modifier: int = 0, /) -> str:
        """Returns the answer that the figure gives when nobody chooses."""
        return self.answers(figure, blow)[0]

    @abstractmethod
    def answer(
        self, figure: F, blow: Blow, answer: str, modifier: int, in_fight: bool, roller: Roller, /
    ) -> Step:
        """Rolls the answer and settles the blow. The step holds the figure as it is then."""

    def follow_hit(self, attacker: F, target: F, step: Step) -> Step:
        """Adds to an answer's step what follows from the weapon and from both figures' notes."""
        return step

    def worth(self, figure: F, blow: Blow, answer: str, /) -> AnswerOdds | None:
        """Returns an answer's odds for its button, or None if they cannot be told."""
        return None

    def verdict(self, events: Sequence[Event]) -> str:
        """Returns which of the `verdicts` an attack and its answer came to."""
        return ""

    def start_turn(self, figure: F) -> F:
        """Updates the figure as its turn begins, even if it is down."""
        return figure

    def end_turn(self, figure: F) -> F:
        """Updates the figure as its turn ends, before its effects run."""
        return figure

    def end_round(self, figures: Sequence[F]) -> Step:
        """Returns what the end of a round does to the figures."""
        return Step()

    def settle_open(self, leaving: Collection[int], figures: Mapping[int, Figure]) -> Step:
        """Settles the results that still wait for the GM when these figures leave a fight."""
        return Step()

    def leave_fight(self, figure: F) -> F:
        """Takes from the figure what counts only within one fight."""
        return figure

    # Harm and recovery

    @abstractmethod
    def suffer(self, figure: F, lp: int, ap: int, roller: Roller) -> Step:
        """Takes points, or gives negative ones back."""

    def wound(self, figure: F, damage: int, roller: Roller) -> Step:
        """Deals damage that no armour stops, such as an effect's."""
        return self.suffer(figure, damage, 0, roller)

    def protection(self, figure: F) -> int:
        """Returns how much damage the figure's armour stops now."""
        return figure.armoured(0)

    def is_immune(self, figure: F, name: str) -> bool:
        """Returns whether the condition, spell or poison of that name leaves the figure alone."""
        return False

    def disarm(self, figure: F, guard: bool) -> tuple[F, str]:
        """Takes the weapon or guard away, and also returns its name, if there was one."""
        return figure, ""

    def pick_up(self, figure: F) -> F:
        """Returns the figure with what `disarm` has let fall back in its hands."""
        return figure

    def pass_time(self, figure: F, rounds: int) -> Step | None:
        """Returns what time outside a fight does to the figure, apart from its effects."""
        return None

    @abstractmethod
    def sleep(self, figure: F, hours: int) -> Step:
        """Plays one sleep of so many hours, even for a figure that it does not help."""

    def _refuse_weapon_and_situation(self, strike: Strike) -> None:
        if strike.weapon or strike.situation:
            raise self._lacks("waffe" if strike.weapon else "lage")


AnyGame: TypeAlias = Game[Any]
