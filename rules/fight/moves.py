"""A choice is one move as data. Buttons, unasked play and the forecast all play the same ones."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules.capabilities import ACTION, Reach, SpellOrder
from rules.fight import casting, combat, flight, ground, opponents
from rules.fight.ground import AT_HAND, Position, Way
from rules.game import Strike
from rules.health import effects
from rules.model.events import Event
from rules.model.figure import Figure, Who
from rules.stage import Stage

Kind: TypeAlias = Literal[
    "attack", "spell", "stand_up", "pick_up", "walk", "run", "disengage", "flee", "load", "wait"
]

_MOVING = "/bewegen"  # No weapon can have the name of this action.


class Choice(Struct, frozen=True, gc=False, omit_defaults=True):
    """A walk leaves the figure its action, and every other choice takes it."""

    kind: Kind
    target: int = 0
    way: Way = AT_HAND
    strike: Strike = Strike()
    order: SpellOrder | None = None


class Loaded(Event, frozen=True):
    who: Who
    weapon: str


class Waited(Event, frozen=True):
    who: Who


def play(figure: Figure, choice: Choice, stage: Stage) -> None:
    """Plays a choice that was worked out for this very moment."""
    if choice.kind == "attack":  # Nearly every move is one, and patterns are slow.
        target, strike = stage.figures[choice.target], choice.strike
        combat.make_attack(stage, figure, target, strike, strike.action, choice.way)
        return
    match choice:
        case Choice(order=SpellOrder(casting.HEALING, targets)):
            combat.heal(stage, figure, [stage.figures[one] for one in targets], free=True)
        case Choice(order=SpellOrder() as order):
            casting.cast(stage, figure, order, free=True)
        case Choice("stand_up"):
            effects.stand_up(stage, figure)
        case Choice("pick_up"):
            effects.pick_up(stage, figure)
        case Choice("flee"):
            flight.flee(stage, [figure])
        case Choice("load"):
            unloaded = list(stage.scene.unloaded)
            unloaded.remove(figure.id)
            stage.scene = replace(stage.scene, unloaded=tuple(unloaded))
            stage.tell(Loaded(figure.who, choice.strike.weapon))
        case Choice("wait"):
            stage.tell(Waited(figure.who))
        case _:
            ground.move(stage, figure, choice.way.metres, choice.kind == "disengage")
    if choice.kind in ("run", "disengage", "load", "wait"):
        stage.count_action(figure, _MOVING)


def may_move(stage: Stage, figure: Figure) -> bool:
    """Returns whether the acting figure still has its action, and is on its feet."""
    if stage.scene.used or not stage.is_able(figure):
        return False
    return not (figure.effects and effects.can_stand_up(figure)) and combat.has_room(
        stage, figure, ACTION
    )


def may_manoeuvre(stage: Stage, figure: Figure) -> bool:
    return may_move(stage, figure) and bool(opponents.standing(stage, figure))


def reaching(stage: Stage, figure: Figure, strikes: Sequence[Strike]) -> list[tuple[Strike, Reach]]:
    reach = ground.footwork_of(stage).reach
    return [(strike, reach(figure, strike.action)) for strike in strikes]


def attacks(
    stage: Stage, figure: Figure, strikes: Sequence[Strike], targets: Sequence[Figure] = ()
) -> list[Choice]:
    """Lists the attacks that get to one of the targets in this turn, by default to a foe."""
    foes = targets or opponents.standing(stage, figure)
    if not stage.scene.ground:
        return [Choice("attack", foe.id, strike=strike) for strike in strikes for foe in foes]
    position, found = Position(stage, figure), []
    for strike, reach in reaching(stage, figure, strikes):
        for foe in foes:
            if isinstance(way := position.way_to_strike(foe, reach), Way):
                found.append(Choice("attack", foe.id, way, strike))
    return found


def manoeuvres(stage: Stage, figure: Figure) -> list[Choice]:
    """Lists what the acting figure can do beside its plain attacks, spells and supplies."""
    if not may_manoeuvre(stage, figure):
        return []
    opponent, found = stage.scene.opponent_of(figure.id), []
    if stage.scene.ground:
        found += _steps(Position(stage, figure))
    if (footwork := stage.game.footwork) and stage.is_able(figure, "attack"):
        armed = attacks(stage, figure, [Strike(name) for name in footwork.drawable(figure)])
        found += [choice for choice in armed if choice.way.charges]
        unarmed = attacks(stage, figure, [Strike(name) for name in footwork.unarmed(figure)])
        unarmed.sort(key=lambda choice: (choice.target != opponent, abs(choice.way.metres)))
        found += unarmed[:1]
    return [*found, Choice("flee")]


def _steps(position: Position) -> list[Choice]:
    """Offers each metre on which somebody stands or which has a name, and the way back."""
    stage, figure = position.stage, position.figure
    half, whole = position.pace // 2 - position.moved, position.pace - position.moved
    if position.is_bound:
        metres = position.retreat(half)
        return [Choice("disengage", way=Way(metres))] if metres else []
    goals = dict.fromkeys(dict(stage.scene.spot_names), 0)
    for other in reversed((*position.foes, *stage.allies(figure))):
        goals[position.at[other.id]] = other.id
    ends = [(position.walk(goal, whole), goal) for goal in goals]
    steps = {position.retreat(most): 0 for most in (half, whole)}
    # Of several goals that end on one metre, the nearest names the step.
    steps |= {m: goals[goal] for m, goal in sorted(ends, key=lambda e: -abs(e[1] - position.here))}
    found = [
        Choice("walk" if abs(metres) <= half else "run", target, Way(metres))
        for metres, target in sorted(steps.items(), reverse=not figure.foe)
        if metres
    ]
    return found + list(_loads(position, _on_the_sheet(stage, figure)))[:1]


def _on_the_sheet(stage: Stage, figure: Figure) -> list[tuple[Strike, Reach]]:
    footwork = ground.footwork_of(stage)
    return [(Strike(name), footwork.reach(figure, name)) for name in footwork.drawable(figure)]


def _loads(position: Position, arms: Sequence[tuple[Strike, Reach]]) -> Iterator[Choice]:
    if position.figure.id in position.stage.scene.unloaded and not position.moved:
        yield from (Choice("load", strike=strike) for strike, reach in arms if reach.loading)


def usual(stage: Stage, figure: Figure, strikes: Sequence[Strike]) -> Choice | None:
    """Returns what a figure does with its weapons and feet on a ground. No dice decide it."""
    kept = opponents.kept(stage, figure) if strikes else None
    if kept and ground.is_locked(stage, figure, kept.id, strikes[0].action):
        return Choice("attack", kept.id, strike=strikes[0])
    held = reaching(stage, figure, strikes)
    if stage.scene.used:
        return _attack(Position(stage, figure), held)
    position = Position(stage, figure)
    if not (position.foes and may_move(stage, figure)):
        return None
    if position.is_bound and stage.is_able(figure, "attack"):
        return _in_melee(position, held)
    if not held:
        return Choice("wait")
    shots = [one for one in held if one[1].is_ranged]
    if not shots and position.footwork.shoots(figure) and not position.moved:
        shots = _on_the_sheet(stage, figure)[:1]  # An archer who has drawn a dagger is free again.
    if shots:
        return _attack(position, shots) or next(_loads(position, shots), _close_in(position, shots))
    if position.here == position.ground.narrow_at and _lets_them_come(position, in_the_door=True):
        return Choice("wait")
    if attack := _attack(position, held):
        return attack
    return Choice("wait") if _lets_them_come(position) else _close_in(position, held)


def _in_melee(position: Position, held: Sequence[tuple[Strike, Reach]]) -> Choice:
    """Whoever holds no melee weapon draws one or brawls. A Gegner that can do neither flees."""
    stage, figure = position.stage, position.figure
    if not all(reach.is_ranged for _, reach in held):
        return _attack(position, held) or Choice("wait")
    if not held and effects.fallen(figure):
        return Choice("pick_up")
    fists = position.footwork.unarmed(figure)
    others = _on_the_sheet(stage, figure)
    others += [(Strike(name), position.footwork.reach(figure, name)) for name in fists]
    return _attack(position, others) or Choice("flee" if figure.foe else "wait")


def _attack(position: Position, arms: Sequence[tuple[Strike, Reach]]) -> Choice | None:
    for strike, reach in arms:
        for foe in position.targets(reach.is_ranged):
            if isinstance(way := position.way_to_strike(foe, reach), Way):
                return Choice("attack", foe.id, way, strike)
    return None


def _close_in(position: Position, arms: Sequence[tuple[Strike, Reach]]) -> Choice:
    """Runs toward the Gegenüber or the nearest foe. A shooter stops at its nearest band."""
    kept, reach = position.facing.get(position.figure.id), arms[0][1]
    faced = [foe for foe in position.foes if foe.id == kept]
    foe = min(faced or position.foes, key=position.distance)
    most = 0 if position.moved else position.pace  # A player has chosen that spot.
    if reach.is_ranged:
        most = min(most, position.distance(foe) - reach.bands[0][0]) if reach.bands else 0
    metres = position.walk(position.at[foe.id], most)
    return Choice("run", foe.id, Way(metres)) if metres else Choice("wait")


def _lets_them_come(position: Position, in_the_door: bool = False) -> bool:
    """Returns whether the figure holds its spot while foes approach.

    A side that alone can shoot waits. Otherwise a door is held, and a party shields those of it
    who shoot. So the two sides never wait for each other without a shot.
    """
    stage, footwork = position.stage, position.footwork

    def shoots(figure: Figure) -> bool:
        return footwork.keeps_back(figure, stage.book) and stage.is_able(figure, "attack")

    if position.foes_on[position.here]:
        return False
    ours = any(map(shoots, position.friends))
    if not (ours or in_the_door):
        return False
    held = {position.at[friend.id] for friend in position.friends}
    if not any(
        position.at[foe.id] not in held
        and not shoots(foe)
        and stage.is_able(foe, "attack")
        and footwork.pace(foe)
        and stage.game.strikes(foe)
        for foe in position.foes
    ):
        return False
    if not any(map(shoots, position.foes)):
        return True
    return ours and (in_the_door or not position.figure.foe)
