"""Holds what every game's figure has. A game adds its sheet in a subclass."""

from typing import ClassVar, Literal, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.results import Term

Bar: TypeAlias = Literal["turn", "attack", "defence", "casting"]
# An effect counts the turns of its figure, unless it counts a fight's rounds from this or the next.
Timing: TypeAlias = Literal["", "this_round", "next_round"]
Cover: TypeAlias = Literal["", "prepared", "hidden"]


class Effect(Struct, frozen=True, gc=False, omit_defaults=True):
    name: str
    rounds: int | None = None  # This counts the bearer's remaining turns. None lasts until removed.
    attack: int = 0
    defence: int = 0
    damage: str = ""  # These dice are rolled at the end of each of the bearer's turns.
    running: bool = False  # The bearer has begun a turn since the effect was set.
    rolls: int = 0  # This modifies every roll for success, attack and defence included.
    armour: int = 0
    attackers: int = 0  # This modifies attacks against the bearer.
    melee: bool = False  # `attack` and `attackers` count only in melee.
    bars: tuple[Bar, ...] = ()
    fragile: bool = False  # Damage ends the effect.
    prone: bool = False  # Standing up ends the effect.
    stalled: bool = False  # The damage has outlasted a fight, and waits for the GM.
    ease: int = 0  # on the value that a PW has to stay under
    movement: str = ""  # the B that it leaves: at most a number, or a share such as 2/3
    manual: bool = False  # what else it does is for the GM to play
    weapon: str = ""  # the weapon that it puts out of use
    fallen: bool = False  # picking that weapon up ends it
    condition: bool = False  # The numbers come from the rule set's condition of this name.
    timing: Timing = ""

    @property
    def is_bare(self) -> bool:
        return self == Effect(self.name, self.rounds, running=self.running)

    @property
    def is_left_over(self) -> bool:
        """Returns whether its time has run out between two fights, as that of a poison does."""
        return self.stalled and self.rounds is not None

    @property
    def is_boon(self) -> bool:
        """Returns whether the effect helps its bearer and does no harm."""
        gains = (self.attack, self.defence, self.rolls, self.armour, self.ease, -self.attackers)
        return any(gains) and min(gains) >= 0 and not (self.damage or self.bars or self.prone)

    def plus(self, other: "Effect") -> "Effect":
        """Returns one effect that does what both do."""
        return replace(
            self,
            attack=self.attack + other.attack,
            defence=self.defence + other.defence,
            damage="+".join(filter(None, (self.damage, other.damage))),
            rolls=self.rolls + other.rolls,
            armour=self.armour + other.armour,
            attackers=self.attackers + other.attackers,
            melee=self.melee or other.melee,
            bars=tuple(dict.fromkeys(self.bars + other.bars)),
            fragile=self.fragile or other.fragile,
            prone=self.prone or other.prone,
            ease=self.ease + other.ease,
            movement=self.movement or other.movement,
            manual=self.manual or other.manual,
        )


class Supply(Struct, frozen=True):
    """A supply is anything that a figure counts, such as money or experience."""

    name: str
    count: int


class Who(Struct, frozen=True, gc=False, omit_defaults=True):
    """Names a figure in an event, with what had to stay secret at that moment."""

    id: int
    name: str
    owner: int | None = None
    foe: bool = False  # Only the GM sees a Gegner's numbers.
    hidden: bool = False  # Only the GM knows that the figure is there.


class Figure(Struct, frozen=True, gc=False, kw_only=True, omit_defaults=True, tag_field="game"):
    # A subclass lists the fields that its stat block writes. None stands for all of them.
    sheet_fields: ClassVar[tuple[str, ...] | None] = None

    id: int = 0
    name: str = ""
    owner: int | None = None  # A Gegner has no owner; whoever is the GM plays it.
    foe: bool = False
    cover: Cover = ""  # Prepared figures appear when the fight starts.
    provisional: bool = False  # The number in the name is settled when the figure is first seen.
    lp: int = 0
    lp_max: int = 0
    dead: bool = False
    coward: bool = False  # Its usual move is to flee once half of its side is down.
    effects: tuple[Effect, ...] = ()
    supplies: tuple[Supply, ...] = ()
    inert: tuple[str, ...] = ()  # These supplies were said to do nothing when they are used.
    next_healing: int = 0  # The wounds heal by themselves again after so many rounds.

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, self.owner, self.foe, bool(self.cover))

    def with_sheet(self, sheet: Self) -> Self:
        """Returns the figure with the `sheet_fields` of another. All else stays as it is."""
        own = set(self.__struct_fields__) - set(Figure.__struct_fields__)
        fields = own if self.sheet_fields is None else self.sheet_fields
        values = {field: getattr(sheet, field) for field in (*fields, "lp_max", "coward")}
        return replace(self, **values, lp=min(self.lp, sheet.lp_max)).with_supplies(*sheet.supplies)

    def with_supplies(self, *supplies: Supply) -> Self:
        """Returns the figure with these supplies in place of those of the same name."""
        by_name = {supply.name: supply for supply in (*self.supplies, *supplies)}
        return replace(self, supplies=tuple(by_name.values()))

    def barred(self, bar: Bar) -> str:
        """Returns the name of an effect that forbids this action, or an empty string.

        An effect that takes the turn away forbids everything but defence.
        """
        for effect in self.effects:
            if effect.timing == "next_round":
                continue
            if bar in effect.bars or ("turn" in effect.bars and bar != "defence"):
                return effect.name
        return ""

    def attack_terms(self, melee: bool = True) -> list[Term]:
        return [
            Term(effect.rolls + (effect.attack if melee or not effect.melee else 0), effect.name)
            for effect in self.effects
        ]

    def attacker_terms(self, melee: bool = True) -> list[Term]:
        """Returns the modifiers on an attack against this figure. Only the best bonus counts."""
        terms = [
            Term(effect.attackers, f"Ziel {effect.name}")
            for effect in self.effects
            if effect.attackers and (melee or not effect.melee)
        ]
        return best_bonus(terms) if terms[1:] else terms

    def defence_terms(self) -> list[Term]:
        return [Term(effect.defence + effect.rolls, effect.name) for effect in self.effects]

    def roll_terms(self) -> list[Term]:
        """Returns the modifiers on a roll for success that is neither attack nor defence."""
        return [Term(effect.rolls, effect.name) for effect in self.effects if effect.rolls]

    def ease_terms(self) -> list[Term]:
        return [Term(effect.ease, effect.name) for effect in self.effects if effect.ease]

    def loss_of(self, weapon: str) -> Effect | None:
        """The effect by which that weapon is broken or lies on the ground."""
        return next((effect for effect in self.effects if effect.weapon == weapon != ""), None)

    def armoured(self, worn: int) -> int:
        """Returns the protection of the worn armour together with the figure's effects."""
        return max(0, worn + sum(e.armour for e in self.effects)) if self.effects else worn


F = TypeVar("F", bound=Figure)


def best_bonus(terms: list[Term]) -> list[Term]:
    """Keeps the largest bonus and all penalties."""
    best = max(terms, key=lambda term: term.value, default=None)
    return [term for term in terms if term is best or term.value < 0]


class Vitals(Struct, frozen=True, omit_defaults=True):
    lp: int
    lp_max: int
    ap: int | None = None  # This is None in a game without AP.
    ap_max: int | None = None
    down: bool = False
    states: tuple[str, ...] = ()  # The states carry the game's own names.
    minutes_left: int | None = None  # This is set only for a dying figure.
    tireless: bool = False  # The figure has unlimited AP, whatever `ap` says.
    lifeless: bool = False  # The figure has only AP, whatever `lp` says.

    def lost_until(self, later: "Vitals") -> tuple[int, int]:
        """Returns the LP and AP lost between the two states. A gain is negative."""
        return self.lp - later.lp, (self.ap or 0) - (later.ap or 0)
