"""What only some games have. A game sets those that it has as attributes; the rest refuse."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic

from msgspec import Struct

from rules.blueprint import Builder
from rules.dice.rollers import Roller
from rules.figure import F
from rules.refusal import GameReason, Refusal
from rules.spellcraft import Spellcraft
from rules.step import Step


class Wrestler(Struct, frozen=True):
    stamina: int
    unit: str  # what the stamina is a copy of
    values: Mapping[str, int]  # for the rule set's Armdrücken formula


class Offer(Struct, frozen=True):
    """A level that a figure can afford."""

    place: int  # of the value, among those that can be improved
    value: str
    level: int
    after: int
    cost: int


class Magic(ABC, Generic[F]):
    @abstractmethod
    def spells(self, figure: F) -> list[str]:
        """The names of those that it knows."""

    @abstractmethod
    def cast(
        self,
        figure: F,
        spell: str,
        targets: Sequence[F],
        modifier: int,
        in_fight: bool,
        roller: Roller,
    ) -> Step:
        """Pays and rolls. `spell` is as typed, and `in_fight` as for an attack."""


class Arms(ABC, Generic[F]):
    """Weapons that are taken in hand, and situations that an attack can name."""

    @abstractmethod
    def weapons(self, figure: F) -> list[str]:
        """All that it can attack with, in hand or not."""

    @abstractmethod
    def seconds(self, figure: F) -> list[str]:
        """What it can hold beside a weapon."""

    @abstractmethod
    def situations(self) -> list[str]:
        """What `Strike.situation` takes."""

    @abstractmethod
    def equip(self, figure: F, weapon: str | None, second: str | None) -> Step:
        """Takes them in hand. None leaves that hand to the rules."""


class Healing(ABC, Generic[F]):
    """Healing as an action in a fight, without a spell."""

    @abstractmethod
    def most_patients(self, figure: F) -> int:
        """How many it could heal now."""

    @abstractmethod
    def heal(self, figure: F, patients: Sequence[F]) -> Step:
        """Heals them at once."""


class FirstAid(ABC, Generic[F]):
    """Tending wounds outside a fight."""

    works_in_sleep: ClassVar[bool] = False  # a dressing heals only overnight

    @abstractmethod
    def bandage(self, helper: F, patient: F, roller: Roller) -> Step:
        """One attempt. Refuses a patient that it cannot help."""

    def skill(self, helper: F) -> int:
        """The higher, the better it tends."""
        return 0

    def is_untrained(self, helper: F) -> bool:
        """Whether it should be warned before it uses up a patient's one attempt."""
        return False

    def dressings(self, figure: F) -> list[str]:
        """What stays on a patient. It shows as an effect, and the GM can end it."""
        return []

    def take_off(self, figure: F, dressing: str) -> F:
        return figure


class Wrestling(ABC, Generic[F]):
    """Armdrücken. The rule set also needs its `armdruecken` section."""

    @abstractmethod
    def wrestler(self, figure: F) -> Wrestler:
        """What it brings to a match."""


class Advancement(ABC, Generic[F]):
    points: ClassVar[str] = ""  # what the GM awards
    usual_awards: ClassVar[Sequence[int]] = ()
    makes_offers: ClassVar[bool] = False

    @abstractmethod
    def improvable(self) -> list[str]:
        """The values that `improve` takes."""

    @abstractmethod
    def improve(self, figure: F, value: str, roller: Roller) -> Step:
        """Raises that value, as typed, by one level."""

    def award(self, figure: F, points: int) -> Step | None:
        """Gives it points to improve with; None in a game without such points."""
        return None

    def awarded_supplies(self, counted: Sequence[str]) -> list[str]:
        """The supplies to which an award goes instead, for a figure that counts these."""
        return []

    def unspent(self, figure: F) -> int:
        return 0

    def offers(self, figure: F) -> list[Offer]:
        return []


class Capable(Generic[F]):
    """A game's capabilities, with a method for each use that hands over to one or refuses.

    A game may override those methods instead of setting the capability.
    """

    name: ClassVar[str]
    preset: str
    builder: Builder[F] | None = None  # for a game whose figures are made from points
    magic: Magic[F] | None = None
    spellcraft: Spellcraft[F] | None = None
    arms: Arms[F] | None = None
    healing: Healing[F] | None = None
    first_aid: FirstAid[F] | None = None
    wrestling: Wrestling[F] | None = None
    advancement: Advancement[F] | None = None

    def _lacks(self, feature: str) -> Refusal:
        return Refusal(GameReason.NOT_IN_THIS_GAME, feature=feature, game=self.preset)

    def spell_names(self, figure: F) -> list[str]:
        return self.magic.spells(figure) if self.magic else self.suggestions("spell", figure)

    def cast(
        self,
        figure: F,
        spell: str,
        targets: Sequence[F],
        modifier: int,
        in_fight: bool,
        roller: Roller,
    ) -> Step:
        if not self.magic:
            raise self._lacks("/zauber")
        return self.magic.cast(figure, spell, targets, modifier, in_fight, roller)

    def weapon_names(self, figure: F) -> list[str]:
        return self.arms.weapons(figure) if self.arms else self.suggestions("weapon", figure)

    def equip(self, figure: F, weapon: str | None, second: str | None) -> Step:
        if not self.arms:
            raise self._lacks("/figur ausruesten")
        return self.arms.equip(figure, weapon, second)

    def most_patients(self, figure: F) -> int:
        return self.healing.most_patients(figure) if self.healing else 0

    def heal(self, figure: F, patients: Sequence[F]) -> Step:
        if not self.healing:
            raise self._lacks("/heilen")
        return self.healing.heal(figure, patients)

    def bandage(self, helper: F, patient: F, roller: Roller) -> Step:
        if not self.first_aid:
            raise self._lacks("/verband")
        return self.first_aid.bandage(helper, patient, roller)

    def own_effects(self, figure: F) -> list[str]:
        return self.first_aid.dressings(figure) if self.first_aid else []

    def end_own_effect(self, figure: F, name: str) -> F:
        return self.first_aid.take_off(figure, name) if self.first_aid else figure

    def wrestler(self, figure: F) -> Wrestler:
        if not self.wrestling:
            raise self._lacks("/armdruecken")
        return self.wrestling.wrestler(figure)

    def improve(self, figure: F, value: str, roller: Roller) -> Step:
        if not self.advancement:
            raise self._lacks("/steigern")
        return self.advancement.improve(figure, value, roller)

    def award(self, figure: F, points: int) -> Step:
        if not (step := self.advancement and self.advancement.award(figure, points)):
            raise self._lacks("/punkte")
        return step

    def suggestions(self, topic: str, figure: F | None) -> list[str]:
        """What an option suggests. Rules ask the capabilities instead."""
        match topic:
            case "spell" if self.magic and figure:
                return self.magic.spells(figure)
            case "weapon" if self.arms and figure:
                return self.arms.weapons(figure)
            case "second" if self.arms and figure:
                return self.arms.seconds(figure)
            case "situation" if self.arms:
                return self.arms.situations()
            case "improvable" if self.advancement:
                return self.advancement.improvable()
        return []
