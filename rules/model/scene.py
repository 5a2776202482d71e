"""A scene is the state of one channel or thread: idle, prepared, or a running fight.

A ticket is the id of the change that opened something. Buttons carry it, so that a click
meant for an earlier turn or attack is recognised.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from rules.dice.results import Term
from rules.model.consequences import Consequence
from rules.model.figure import Vitals

Leaving: TypeAlias = Literal["taken_out", "fled", "gave_up"]

# A figure of the party is down, at half its LP or at 0 AP, or a Gegner is in sight.
Alarm: TypeAlias = Literal["down", "lp", "ap", "foe"]

BlowId: TypeAlias = tuple[int, int, int]  # ticket, target and number


class Blow(Struct, frozen=True, gc=False, omit_defaults=True):
    """A blow is an attack or spell that has hit and waits for its answer."""

    attacker: int
    target: int
    name: str  # This names the weapon or spell.
    total: int = 0  # A defence must reach this number.
    damage: int | None = None
    traits: tuple[str, ...] = ()  # The game names the kind of attack in its own words.
    defence_terms: tuple[Term, ...] = ()
    declinable: bool = False
    ticket: int = 0
    number: int = 0  # This tells apart the blows that one change opened on one target.
    # These come on top of the damage, unless the blow is warded off.
    consequences: tuple[Consequence, ...] = ()
    graze: int | None = None  # A successful defence still costs this much. None goes by the damage.

    @property
    def id(self) -> BlowId:
        return self.ticket, self.target, self.number


class Match(Struct, frozen=True, omit_defaults=True):
    """Holds a challenge to Armdrücken or a running match. Pairs are (challenger, opponent)."""

    figures: tuple[int, int]
    stamina: tuple[int, int]
    lead: int = 0  # The challenger is so many steps ahead.
    round: int = 0
    at_once: bool = False
    accepted: bool = False
    entered: tuple[int, ...] = ()  # These faces of real dice are used in the rounds to come.
    ticket: int = 0


class Place(Struct, frozen=True, gc=False):
    figure: int
    joined: int
    lp_at_start: int
    initiative: int = 0
    tiebreak: int = 0


class Score(Struct, frozen=True, omit_defaults=True):
    """Counts what a figure has dealt and taken in one fight."""

    figure: int
    dealt: int = 0  # Damage counts as rolled, unless it was warded off.
    taken: int = 0
    lp_lost: int = 0  # This includes LP that have been healed since.
    felled: int = 0

    def plus(self, other: "Score") -> "Score":
        return Score(
            self.figure,
            self.dealt + other.dealt,
            self.taken + other.taken,
            self.lp_lost + other.lp_lost,
            self.felled + other.felled,
        )


class Departure(Struct, frozen=True, omit_defaults=True):
    """Keeps what a fight's summary needs of a figure that has left before the end."""

    place: Place
    vitals: Vitals
    how: Leaving
    name: str = ""  # Only a Gegner needs this, because it is deleted when it leaves.
    round: int = 0


class Ground(Struct, frozen=True, omit_defaults=True):
    """The ground is one line in metres. The party's front starts at 0."""

    kind: str  # This names the rule set's row from which the other fields were taken.
    distance: int  # The Gegner's front starts at this metre.
    ends: tuple[int, int] | None = None  # Walls stand behind these metres.
    width: int = 0  # A width of 0 metres means open ground.
    narrow_at: int | None = None  # Only this metre has that width. With None, all have.
    rough: bool = False  # Rough ground halves B.
    cover: int = 0  # This modifies shots.
    surrounded: bool = False  # Every second Gegner starts behind the party.


class Order(Struct, frozen=True, omit_defaults=True):
    """An order holds the choices of an attack or a spell for the figure's next turn."""

    figure: int
    targets: tuple[int, ...] = ()
    weapon: str = ""
    kind: str = ""
    situation: str = ""
    modifier: int = 0
    defence_modifier: int = 0
    damage_modifier: int = 0
    spell: str = ""  # Without a spell, the order is an attack.
    cost: int | None = None
    is_begun: bool = False  # The turn's further attacks go to the same target.


class PlayOutOffer(Struct, frozen=True):
    """The GM has offered in that turn to play the rest of the fight out."""

    turn_ticket: int
    missing: tuple[int, ...]  # The players of these figures have yet to agree.


class Scene(Struct, frozen=True, gc=False, omit_defaults=True):
    name: str = ""
    fight: int = 0  # A fight is known by the ticket of its start.
    round: int = 0  # Round 0 means that no fight is running.
    order: tuple[Place, ...] = ()
    waiting: tuple[int, ...] = ()  # These figures still have their turn to come in this round.
    turn: int | None = None
    turn_ticket: int = 0
    used: tuple[str, ...] = ()  # These actions have been taken in this turn.
    blows: tuple[Blow, ...] = ()
    matches: tuple[Match, ...] = ()
    # Each pair is a figure and its opponent, who may have fallen since.
    facing: tuple[tuple[int, int], ...] = ()
    # Each pair is a figure and its standing answer in this run of Gegner.
    answered: tuple[tuple[int, str], ...] = ()
    released: bool = False  # The GM has let this run act.
    taken: tuple[int, ...] = ()  # The GM plays these Gegner of this run by hand.
    stopped: bool = False  # The GM has stopped the Gegner from acting unasked.
    held: bool = False  # The run waits for one tap of the GM.
    orders: tuple[Order, ...] = ()
    automatic: tuple[int, ...] = ()  # These figures of the party make their usual moves unasked.
    offer: PlayOutOffer | None = None
    alarms: tuple[tuple[Alarm, int], ...] = ()  # These are known, and so stop nobody.
    by_bands: bool = False  # Each band rolls one initiative.
    surprised: tuple[int, ...] = ()  # These figures lose their turn in the first round.
    delayed: tuple[int, ...] = ()  # These figures have put their turn off in this round.
    scores: tuple[Score, ...] = ()
    foes_left: bool = False  # Some Gegner have fled, given up or been taken out.
    departures: tuple[Departure, ...] = ()
    ground: Ground | None = None  # Without ground, everybody reaches everybody.
    # Each pair is a visible figure and its metre, in the order of their arrival there.
    spots: tuple[tuple[int, int], ...] = ()
    spot_names: tuple[tuple[int, str], ...] = ()  # Each pair is a metre and its name.
    posts: tuple[tuple[int, int], ...] = ()  # Each pair is a figure and where the GM has put it.
    moved: int = 0  # The acting figure has moved so many metres in this turn.
    unloaded: tuple[int, ...] = ()  # A figure stands here once for each turn that it must load.
    # Each pair is a figure on the run, and the foes who have had no turn since.
    fleeing: tuple[tuple[int, tuple[int, ...]], ...] = ()

    @property
    def members(self) -> list[int]:
        return [place.figure for place in self.order]

    def opponent_of(self, figure: int) -> int | None:
        for one, other in self.facing:
            if one == figure:
                return other
        return None

    def is_fighting(self, figure: int) -> bool:
        return self.round > 0 and figure in self.members
