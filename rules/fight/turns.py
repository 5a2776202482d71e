"""Plays the order, rounds and turns of a fight, and spells that take several turns."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from msgspec.structs import replace

from rules import luck
from rules.capabilities import ACTION, CastingBroken, SpellReason
from rules.fight import opponents
from rules.health import clock, effects
from rules.model import bands
from rules.model.events import (
    InitiativeRolled,
    InitiativeSet,
    NobodyCanAct,
    RoundStarted,
    TurnDelayed,
    TurnStarted,
)
from rules.model.figure import Figure
from rules.model.scene import Place
from rules.refusal import GameReason, Refusal
from rules.stage import Stage

_ARRIVAL, _RANK = attrgetter("joined"), attrgetter("initiative", "tiebreak")


@luck.repeatable
def go_on(stage: Stage, figure: Figure) -> None:
    """Continues the spell that the figure has begun, at the start of its turn."""
    craft = stage.game.require(stage.game.spellcraft, "/zauber")
    step = craft.go_on(figure, stage.scene, stage.figures, stage.roller)
    if not isinstance(step.events[0], CastingBroken):
        stage.scene = replace(stage.scene, used=(ACTION,))
    stage.apply(step, by=figure.id)


def break_off(stage: Stage, figure: Figure) -> None:
    """Breaks off a spell. Nothing was paid yet, so the turn is free again."""
    craft = stage.game.spellcraft
    if not craft or not craft.under_way(figure, stage.scene):
        raise Refusal(SpellReason.NOT_CASTING, name=figure.name)
    stage.apply(craft.break_off(figure))
    if stage.scene.turn == figure.id and stage.scene.used == (ACTION,):
        stage.scene = replace(stage.scene, used=())


def ranked(places: Iterable[Place]) -> list[Place]:
    """Sorts by initiative and tiebreak. Of two equals, the one that joined earlier comes first."""
    return sorted(sorted(places, key=_ARRIVAL), key=_RANK, reverse=True)


def _rolled(stage: Stage, groups: Iterable[Sequence[Place]]) -> list[Place]:
    """Rolls one initiative for each group, and tells the rolls in the order that results."""
    order: list[Place] = []
    told = {}
    for places in groups:
        figure = stage.figures[places[0].figure]
        if figure.dead:  # The dead keep their initiative.
            order += places
            continue
        roll, tiebreak = stage.game.initiative(figure, stage.roller)
        for place in places:
            order += [Place(place.figure, place.joined, place.lp_at_start, roll.total, tiebreak)]
        if stage.roller.is_watched:
            band = [stage.figures[place.figure] for place in places]
            down = tuple(one.id for one in band if not stage.game.can_act(one))
            others = tuple(one.who for one in band[1:])
            told[figure.id] = InitiativeRolled(figure.who, roll, others, down)
    if told:
        stage.tell(*(told[place.figure] for place in ranked(order) if place.figure in told))
    return order


def _sharing(stage: Stage, places: Iterable[Place]) -> list[list[Place]]:
    """Groups the places that share an initiative. Hidden figures never share with visible ones."""
    alike: dict[object, list[Place]] = {}
    for place in sorted(places, key=_ARRIVAL):
        figure = stage.figures[place.figure]
        shares = figure.foe and not figure.dead
        key = (bands.kind(figure), figure.cover) if shares else figure.id
        alike.setdefault(key, []).append(place)
    return list(alike.values())


def entering(stage: Stage, place: Place) -> Place:
    """Gives an initiative to a figure that joins a running fight."""
    if stage.scene.by_bands:
        for leader, *others in _sharing(stage, (*stage.scene.order, place)):
            if place in others:
                return replace(place, initiative=leader.initiative, tiebreak=leader.tiebreak)
    return _rolled(stage, [[place]])[0]


def arrange(stage: Stage, places: Iterable[Place], waiting: Iterable[int]) -> None:
    order = tuple(ranked(places))
    to_come = set(waiting)
    queue = tuple([place.figure for place in order if place.figure in to_come])
    if delayed := stage.scene.delayed:
        queue = (*(f for f in queue if f not in delayed), *(f for f in delayed if f in queue))
    stage.scene = replace(stage.scene, order=order, waiting=queue)


def start_round(stage: Stage) -> None:
    clock.count_round(stage)
    number = stage.scene.round + 1
    surprised = stage.scene.surprised if number == 1 else ()
    stage.scene = replace(stage.scene, round=number, surprised=surprised, delayed=())
    stage.tell(RoundStarted(number))
    places: Iterable[Place] = stage.scene.order
    if number == 1 or stage.game.rules.initiative.jede_runde:
        singly = zip(places)
        places = _rolled(stage, _sharing(stage, places) if stage.scene.by_bands else singly)
    arrange(stage, places, stage.scene.members)
    for figure in surprised:  # The turn that they lose lasts the whole round.
        _begin_turn(stage, stage.figures[figure])
    if surprised and awaits_ambush(stage):
        pause(stage)
    else:
        move_on(stage, is_new_round=not surprised)


def is_ambush(stage: Stage) -> bool:
    """Returns whether this is the round in which the party is surprised."""
    return any(not stage.figures[figure].foe for figure in stage.scene.surprised)


def awaits_ambush(stage: Stage) -> bool:
    """Returns whether the round waits until a Gegner shows itself.

    It also waits where none is hidden, because the difference would tell the players.
    """
    scene = stage.scene
    return (
        scene.turn is None
        and is_ambush(stage)
        and not scene.foes_left
        and not any(figure.foe and not figure.cover for figure in stage.members())
    )


def let_ambush(stage: Stage, figures: Iterable[Figure]) -> None:
    """Gives a turn to those who are revealed in an ambush, even if their place has passed."""
    if is_ambush(stage):
        arrange(stage, stage.scene.order, (*stage.scene.waiting, *(one.id for one in figures)))


def advance(stage: Stage) -> None:
    require_fight(stage)
    _require_answers(stage)
    pass_turn(stage)


def pass_turn(stage: Stage) -> None:
    """Ends the turn and begins the next, even while attacks are open."""
    turn = stage.scene.turn
    if turn is not None and _end_turn(stage, stage.figures[turn]):
        pause(stage)
    else:
        move_on(stage)


def pause(stage: Stage) -> None:
    """Leaves nobody up until the GM moves on. Those who are still to come keep their turns."""
    _set_turn(stage, None, stage.scene.waiting)


def _require_answers(stage: Stage) -> None:
    for blow in stage.scene.blows:
        if stage.is_fighting(blow.target):
            raise Refusal(GameReason.ATTACK_IS_OPEN, name=stage.figures[blow.target].name)


def can_delay(stage: Stage) -> bool:
    """A figure may delay once a round, before it acts, and while another is still to come."""
    scene = stage.scene
    return (
        scene.turn is not None
        and not (scene.used or scene.moved)
        and scene.turn not in scene.delayed
        and any(_gets_turn(stage, stage.figures[figure]) for figure in scene.waiting)
    )


def delay(stage: Stage) -> None:
    """Moves the acting figure's turn, and the running of its effects, to the end of the round."""
    scene = stage.scene
    assert scene.turn is not None
    _require_answers(stage)
    stage.tell(TurnDelayed(stage.figures[scene.turn].who))
    waiting, delayed = (*scene.waiting, scene.turn), (*scene.delayed, scene.turn)
    stage.scene = replace(scene, waiting=waiting, delayed=delayed)
    move_on(stage)


def _gets_turn(stage: Stage, figure: Figure) -> bool:
    return not figure.cover and figure.id not in stage.scene.surprised and stage.is_able(figure)


def move_on(stage: Stage, is_new_round: bool = False) -> None:
    """Gives the turn to the next figure that is up. Effects run on for those that lose theirs."""
    waiting = stage.scene.waiting
    for at, figure_id in enumerate(waiting):
        figure = stage.figures[figure_id]
        if figure.cover or figure_id in stage.scene.surprised:
            continue
        if figure_id not in stage.scene.delayed:  # A delayed turn has begun already.
            figure = _begin_turn(stage, figure)
        if stage.is_able(figure):
            _set_turn(stage, figure_id, waiting[at + 1 :])
            if stage.roller.is_watched:
                stage.tell(TurnStarted(figure.who))
            if (craft := stage.game.spellcraft) and craft.under_way(figure, stage.scene):
                go_on(stage, figure)
            return
        if _end_turn(stage, figure):
            _set_turn(stage, None, waiting[at + 1 :])
            return
    _set_turn(stage, None, ())
    if is_new_round:
        stage.tell(NobodyCanAct())
        return
    for surprised in stage.scene.surprised:
        _end_turn(stage, stage.figures[surprised])
    stage.apply(stage.game.end_round(stage.members()))
    start_round(stage)


def _set_turn(stage: Stage, figure: int | None, waiting: tuple[int, ...]) -> None:
    stage.scene = replace(
        stage.scene, turn=figure, waiting=waiting, used=(), moved=0, turn_ticket=stage.ticket
    )


def _begin_turn(stage: Stage, figure: Figure) -> Figure:
    figure = effects.started(figure) if figure.effects else figure
    stage.figures[figure.id] = stage.game.start_turn(figure)
    return stage.figures[figure.id]


def _end_turn(stage: Stage, figure: Figure) -> bool:
    """Ends a turn, and returns whether the figure's effects felled it and decided the fight."""
    stage.figures[figure.id] = stage.game.end_turn(figure)
    if fleeing := stage.scene.fleeing:
        chased = [(one, tuple(foe for foe in foes if foe != figure.id)) for one, foes in fleeing]
        stage.scene = replace(stage.scene, fleeing=tuple(chased))
    if not figure.effects:
        return False
    effects.run(stage, figure.id)
    has_fallen = not stage.is_up(stage.figures[figure.id]) and stage.is_up(figure)
    return has_fallen and opponents.is_decided(stage)


def set_initiative(stage: Stage, figure: Figure, value: int) -> None:
    """Sets an initiative.

    Only those still to come change places, so nobody gains or loses a turn.
    """
    require_member(stage, figure)
    places = [
        replace(place, initiative=value) if place.figure == figure.id else place
        for place in stage.scene.order
    ]
    arrange(stage, places, stage.scene.waiting)
    stage.tell(InitiativeSet(figure.who, value))


def require_fight(stage: Stage) -> None:
    if not stage.scene.round:
        raise Refusal(GameReason.NO_FIGHT)


def require_member(stage: Stage, figure: Figure) -> None:
    require_fight(stage)
    if not stage.is_fighting(figure.id):
        raise Refusal(GameReason.NOT_IN_THE_FIGHT, name=figure.name)


def require_turn(stage: Stage, figure: Figure) -> None:
    require_member(stage, figure)
    if (turn := stage.scene.turn) != figure.id:
        acting = [] if turn is None else [stage.figures[turn].name]
        raise Refusal(GameReason.NOT_YOUR_TURN, name=figure.name, acting=acting)
