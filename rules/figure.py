"""What every game's figure has. A game adds its sheet in a subclass."""

from typing import ClassVar, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.results import Term


class Effect(Struct, frozen=True, omit_defaults=True):
    name: str
    rounds: int | None = None  # turns of its figure that are left; None lasts until removed
    attack: int = 0
    defence: int = 0
    damage: str = ""  # rolled at the end of each turn of its figure
    running: bool = False  # a turn of its figure has begun since it was set


class Supply(Struct, frozen=True):
    """Something that is counted, such as money or experience."""

    name: str
    count: int


class Who(Struct, frozen=True, omit_defaults=True):
    """A figure as an event names it, with what had to stay secret at that moment."""

    id: int
    name: str
    owner: int | None = None
    foe: bool = False  # only the GM sees its numbers
    hidden: bool = False  # only the GM knows that it is there


class Figure(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="game"):
    # The fields of a subclass that its stat block writes; None stands for all of them.
    sheet_fields: ClassVar[tuple[str, ...] | None] = None

    id: int = 0
    name: str = ""
    owner: int | None = None  # None: a Gegner, played by whoever is the GM
    foe: bool = False
    cover: Literal["", "prepared", "hidden"] = ""  # the prepared show when the fight starts
    lp: int = 0
    lp_max: int = 0
    dead: bool = False
    effects: tuple[Effect, ...] = ()
    supplies: tuple[Supply, ...] = ()

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, self.owner, self.foe, bool(self.cover))

    def with_sheet(self, sheet: Self) -> Self:
        """The same figure with the `sheet_fields` of another. All else stays as it is."""
        own = set(self.__struct_fields__) - set(Figure.__struct_fields__)
        fields = own if self.sheet_fields is None else self.sheet_fields
        values = {field: getattr(sheet, field) for field in (*fields, "lp_max")}
        return replace(self, **values, lp=min(self.lp, sheet.lp_max)).with_supplies(*sheet.supplies)

    def with_supplies(self, *supplies: Supply) -> Self:
        """Each takes the place of the one of its name."""
        by_name = {supply.name: supply for supply in (*self.supplies, *supplies)}
        return replace(self, supplies=tuple(by_name.values()))

    def attack_terms(self) -> list[Term]:
        return [Term(effect.attack, effect.name) for effect in self.effects]

    def defence_terms(self) -> list[Term]:
        return [Term(effect.defence, effect.name) for effect in self.effects]


F = TypeVar("F", bound=Figure)


class Vitals(Struct, frozen=True, omit_defaults=True):
    """How a figure is doing."""

    lp: int
    lp_max: int
    ap: int | None = None  # None in a game without AP
    ap_max: int | None = None
    down: bool = False
    states: tuple[str, ...] = ()  # the game's names for them
    minutes_left: int | None = None  # of a dying figure
    tireless: bool = False  # its AP are ∞, whatever `ap` says
    lifeless: bool = False  # it has only AP, whatever `lp` says
