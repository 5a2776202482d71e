"""Plays the line of a fight with ground: who stands where, and how far each figure gets.

Being bound and having room are derived from the spots. Hidden figures have no spot.
"""

from collections import defaultdict
from collections.abc import Sequence
from enum import auto
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from rules.capabilities import Footwork, Reach
from rules.dice.results import Term
from rules.fight import opponents
from rules.game import Strike
from rules.model import line
from rules.model.events import Event
from rules.model.figure import Figure, Who
from rules.model.scene import Ground
from rules.refusal import Reason, Refusal
from rules.stage import Stage


class GroundReason(Reason):
    UNKNOWN_KIND = auto()
    TOO_FAR_TO_WALK = auto()
    OUT_OF_RANGE = auto()
    BOUND = auto()
    BLOCKED = auto()
    NO_ROOM = auto()
    HAS_MOVED = auto()
    UNLOADED = auto()
    NAME_WOULD_BETRAY = auto()
    TOO_MANY_NAMES = auto()


class Moved(Event, frozen=True):
    who: Who
    metres: int  # The sign gives the direction.
    to: int
    disengages: bool = False


class Placed(Event, frozen=True):
    who: Who
    metre: int
    name: str = ""


class ReachWaived(Event, frozen=True):
    """The GM has allowed what the ground would not."""

    who: Who
    target: Who
    distance: int


class Way(Struct, frozen=True):
    """A way tells how an action gets to its target: by a walk, or across a distance."""

    metres: int = 0  # The sign gives the direction of the walk.
    distance: int = 0
    terms: tuple[Term, ...] = ()
    charges: bool = False
    loading: int = 0  # After this shot, loading takes so many turns.


AT_HAND = Way()


def footwork_of(stage: Stage) -> Footwork[Figure]:
    return stage.game.footwork or stage.game.require(stage.game.footwork, "/kampf stellen")


class Position:
    """A position is the line as one figure sees it at one moment."""

    def __init__(self, stage: Stage, figure: Figure) -> None:
        scene = stage.scene
        assert scene.ground
        self.stage, self.figure, self.ground = stage, figure, scene.ground
        self.footwork = footwork_of(stage)
        self.at, self.facing = dict(scene.spots), dict(scene.facing)
        self.here = self.at[figure.id]
        self.moved = scene.moved if scene.turn == figure.id else 0
        self.friends: list[Figure] = []
        self.foes: list[Figure] = []
        self.friends_on: dict[int, list[int]] = defaultdict(list)  # These are ids, by metre.
        self.foes_on: dict[int, list[Figure]] = defaultdict(list)
        for one in filter(stage.game.can_act, map(stage.figures.__getitem__, self.at)):
            if one.foe == figure.foe:
                self.friends += [one]
                self.friends_on[self.at[one.id]] += [one.id]
            else:
                self.foes += [one]
                self.foes_on[self.at[one.id]] += [one]
        guards = self._guards(self.here)
        is_attacked = guards and [foe for foe in guards if (foe.id, figure.id) in scene.facing]
        self.is_bound = self._has_rank(self.here) if is_attacked else self._holds(self.here, guards)

    @cached_property
    def pace(self) -> int:
        """Returns the figure's B on this ground."""
        pace = self.footwork.pace(self.figure)
        return max(pace // 2, min(pace, 1)) if self.ground.rough else pace

    @property
    def back(self) -> int:
        """Returns the direction of retreat: toward home, unless only that way has foes."""
        home = 1 if self.figure.foe else -1
        sides = [(self.at[foe.id] - self.here) * home for foe in self.foes]
        return -home if sides and min(sides) >= 0 and max(sides) > 0 else home

    def distance(self, other: Figure) -> int:
        return abs(self.at[other.id] - self.here)

    def targets(self, at_range: bool) -> list[Figure]:
        """Ranks the foes: the Gegenüber, then whom the fewest face, then the nearest.

        At range, a foe that is free comes before one in melee.
        """
        at, kept = self.at, self.facing.get(self.figure.id)
        held = {at[one.id] for one in self.friends} if at_range else ()
        crowds = opponents.crowds(self.friends, self.foes, self.facing)
        ranks = [
            (
                foe.id != kept,
                at_range and (at[foe.id] in held) != self.is_bound,
                crowds[foe.id],
                abs(at[foe.id] - self.here),
                arrival,
            )
            for arrival, foe in enumerate(self.foes)
        ]
        return [self.foes[rank[-1]] for rank in sorted(ranks)]

    def _guards(self, metre: int) -> list[Figure]:
        """Returns the foes who can hold somebody up on that metre."""
        there = self.foes_on[metre]
        return there and [
            foe for foe in line.front(self.ground, metre, there) if self.stage.is_able(foe)
        ]

    def _rank(self, metre: int) -> int:
        """Returns how many friends have come to that metre before the figure."""
        there = self.friends_on[metre]
        return there.index(self.figure.id) if self.figure.id in there else len(there)

    def _has_rank(self, metre: int) -> bool:
        width = line.width_at(self.ground, metre)
        return not width or self._rank(metre) < width

    def _holds(self, metre: int, guards: list[Figure]) -> bool:
        """Returns whether these foes on that metre would bind the figure."""
        if not guards:
            return False
        return self._rank(metre) < self.footwork.binds * len(guards) and self._has_rank(metre)

    def _is_barred(self, metre: int) -> bool:
        width = line.width_at(self.ground, metre)
        return width > 0 and self.footwork.bars * len(self._guards(metre)) >= width

    def _stops_at(self, metre: int) -> bool:
        return self._holds(metre, self._guards(metre)) or self._is_barred(metre)

    def walk(self, goal: int, most: int) -> int:
        """Returns the signed metres toward the goal that foes, walls and `most` allow."""
        here, ends = self.here, self.ground.ends
        if ends:
            goal = max(min(ends[0], here), min(goal, max(ends[1], here)))
        step = 1 if goal > here else -1
        if self.ground.width and self._is_barred(here) and step != self.back:
            return 0
        metres = max(0, min(most, (goal - here) * step))
        for ahead in sorted({(self.at[foe.id] - here) * step for foe in self.foes}):
            metre = here + ahead * step
            if 0 < ahead < metres and self._stops_at(metre):
                return ahead * step
        return metres * step

    def retreat(self, most: int) -> int:
        return self.walk(self.here + self.back * most, most)

    def way_to_touch(self, target: Figure) -> Way | GroundReason:
        if not (metres := self.at[target.id] - self.here):
            return AT_HAND
        if self.is_bound:
            return GroundReason.BOUND
        if abs(metres) > self.pace // 2 - self.moved:
            return GroundReason.TOO_FAR_TO_WALK
        is_free = self.walk(self.at[target.id], abs(metres)) == metres
        return Way(metres) if is_free else GroundReason.BLOCKED

    def way_to_strike(self, target: Figure, reach: Reach) -> Way | GroundReason:
        if reach.is_ranged:
            return self._way_to_shoot(target, reach)
        if not isinstance(way := self.way_to_touch(target), Way):
            return way
        if not self._has_room(target, reach):
            return GroundReason.NO_ROOM
        return Way(way.metres, charges=True) if 0 < reach.run_up <= abs(way.metres) else way

    def _has_room(self, target: Figure, reach: Reach) -> bool:
        metre = self.at[target.id]
        if self.ground.width:
            there = self.foes_on[metre]
            waits = target in there and target not in line.front(self.ground, metre, there)
            if waits or not self._has_rank(metre):
                return False
        if metre == self.here and self.facing.get(self.figure.id) == target.id:
            return True
        faced = list(map(self.facing.get, self.friends_on[metre]))
        return faced.count(target.id) < reach.crowd

    def _way_to_shoot(self, target: Figure, reach: Reach) -> Way | GroundReason:
        distance = self.distance(target)
        if self.is_bound:
            return GroundReason.BOUND
        if reach.bands and distance > reach.bands[-1][0]:
            return GroundReason.OUT_OF_RANGE
        if self.moved:
            return GroundReason.HAS_MOVED
        if reach.loading and self.figure.id in self.stage.scene.unloaded:
            return GroundReason.UNLOADED
        return self.shot(distance, reach)

    def shot(self, distance: int, reach: Reach) -> Way:
        """Beyond the last band, a shot that the GM allows has the penalty of that band."""
        fitting = [band for band in reach.bands if distance <= band[0]] or reach.bands[-1:]
        penalty = fitting[0][1] if fitting else 0
        terms = Term(penalty, f"bei {distance} m"), Term(self.ground.cover, "Deckung")
        return Way(0, distance, tuple([one for one in terms if one.value]), loading=reach.loading)

    def way_to_cast(self, targets: Sequence[Figure], reach: float) -> Way | GroundReason:
        """A caster who is out of range walks up to its targets, if they stand together."""
        distance = max(map(self.distance, targets))
        if distance <= reach:
            return GroundReason.HAS_MOVED if distance and self.moved else Way(0, distance)
        if len({self.at[target.id] for target in targets}) > 1:
            return GroundReason.OUT_OF_RANGE
        way = self.way_to_touch(targets[0])
        return GroundReason.OUT_OF_RANGE if reach and not isinstance(way, Way) else way

    def allow(self, way: Way | GroundReason, target: Figure, limit: float, free: bool) -> Way:
        """Returns the way, or refuses. With `free`, the action happens from where it stands."""
        if isinstance(way, Way):
            return way
        distance = self.distance(target)
        if not free:
            facts = {"name": self.figure.name, "target": target.name, "distance": distance}
            walk, run = (max(0, most - self.moved) for most in (self.pace // 2, self.pace))
            raise Refusal(way, **facts, limit=int(limit), walk=walk, run=run)
        self.stage.tell(ReachWaived(self.figure.who, target.who, distance))
        return AT_HAND


def on_the_line(stage: Stage, figures: Sequence[Figure]) -> list[Figure]:
    at = dict(stage.scene.spots)
    return [figure for figure in figures if figure.id in at]


def is_locked(stage: Stage, figure: Figure, target: int, action: str) -> bool:
    """Returns whether the figure only goes on with its melee, so that nothing needs checking."""
    scene, footwork = stage.scene, stage.game.footwork
    if not (scene.ground and footwork) or (figure.id, target) not in scene.facing:
        return False
    at = dict(scene.spots)
    if target not in at or (figure.id, at[target]) not in scene.spots:
        return False
    if footwork.reach(figure, action).is_ranged:
        return False
    if not (width := scene.ground.width and line.width_at(scene.ground, at[target])):
        return True
    there = [stage.figures[one] for one, metre in scene.spots if metre == at[target]]
    for one in (stage.figures[figure.id], stage.figures[target]):
        ahead = [other for other in there[: there.index(one)] if other.foe == one.foe]
        if sum(map(stage.game.can_act, ahead)) >= width:
            return False
    return True


def aim(stage: Stage, figure: Figure, target: Figure, action: str, free: bool) -> Way:
    """Returns the way of an attack. Whoever is not on the line is in everybody's reach."""
    reach = footwork_of(stage).reach(figure, action)
    if is_locked(stage, figure, target.id, action) or not on_the_line(stage, (figure, target))[1:]:
        return Way(loading=reach.loading)
    position = Position(stage, figure)
    limit = reach.bands[-1][0] if reach.bands else 0
    way = position.allow(position.way_to_strike(target, reach), target, limit, free)
    return position.shot(position.distance(target), reach) if reach.is_ranged else way


def along(strike: Strike, way: Way) -> Strike:
    return replace(strike, terms=way.terms, charges=way.charges)


def approach(stage: Stage, figure: Figure, strike: Strike, way: Way) -> Strike:
    """Makes the walk that an attack needs, and returns the strike as the ground changes it."""
    move(stage, figure, way.metres)
    if way.loading:
        others = [one for one in stage.scene.unloaded if one != figure.id]
        stage.scene = replace(stage.scene, unloaded=(*others, *[figure.id] * way.loading))
    return along(strike, way)


def gets_to(stage: Stage, figure: Figure, target: Figure, reach: float) -> bool:
    """Returns whether a spell or a touch of the acting figure gets to the target in this turn."""
    return not stage.scene.ground or isinstance(
        Position(stage, figure).way_to_cast([target], reach), Way
    )


def come_within(
    stage: Stage, figure: Figure, targets: Sequence[Figure], reach: float, free: bool
) -> None:
    """Makes the walk that a spell or a touch needs."""
    if (targets := on_the_line(stage, targets)) and on_the_line(stage, [figure]):
        position = Position(stage, figure)
        farthest = max(targets, key=position.distance)
        way = position.allow(position.way_to_cast(targets, reach), farthest, reach, free)
        move(stage, figure, way.metres)


def move(stage: Stage, figure: Figure, metres: int, disengages: bool = False) -> None:
    if not metres:
        return
    to = dict(stage.scene.spots)[figure.id] + metres
    _stand(stage, figure, to)
    if stage.scene.turn == figure.id:
        stage.scene = replace(stage.scene, moved=stage.scene.moved + abs(metres))
    stage.tell(Moved(figure.who, metres, to, disengages))


def _stand(stage: Stage, figure: Figure, metre: int) -> None:
    others = [spot for spot in stage.scene.spots if spot[0] != figure.id]
    stage.scene = replace(stage.scene, spots=(*others, (figure.id, metre)))


def post(stage: Stage, figure: Figure, metre: int, name: str = "") -> None:
    """Puts a figure where the GM says. One that is not seen yet will appear there."""
    scene = stage.scene
    names = dict(scene.spot_names) | ({metre: name} if name else {})
    posts = dict(scene.posts) | {figure.id: metre}
    stage.scene = replace(scene, posts=tuple(posts.items()), spot_names=tuple(names.items()))
    if on_the_line(stage, [figure]):
        _stand(stage, figure, metre)


def line_up(stage: Stage) -> None:
    """Gives a spot to each visible figure that has none: its post, or where its side begins.

    A post gives a ground to a fight that has none, on which all the others stand together.
    """
    scene, footwork = stage.scene, stage.game.footwork
    if not (footwork and (scene.ground or scene.posts)):
        return
    posts, at = dict(scene.posts), dict(scene.spots)
    joined = sorted(scene.order, key=lambda place: place.joined)
    seen = [figure for place in joined if not (figure := stage.figures[place.figure]).cover]
    if not (scene.ground or any(figure.id in posts for figure in seen)):
        return
    ground = scene.ground or footwork.ground(None, 0)
    stage.scene = replace(scene, ground=ground)
    foes = 0
    for figure in seen:
        foes += figure.foe
        if figure.id not in at:
            start = _start(stage, ground, figure, is_behind=ground.surrounded and foes % 2 == 0)
            _stand(stage, figure, posts.get(figure.id, start))


def _start(stage: Stage, ground: Ground, figure: Figure, is_behind: bool) -> int:
    footwork = footwork_of(stage)
    rear = footwork.rear if footwork.keeps_back(figure, stage.book) else 0
    if figure.foe:
        return (ground.distance + rear) * (-1 if is_behind else 1)
    return 0 if ground.surrounded else -rear
