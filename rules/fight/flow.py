"""Decides what comes next in a scene, for real play and for the forecast alike."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Protocol, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules.fight import casting, combat, flight, ground, moves, opponents, turns
from rules.fight.moves import Choice
from rules.health import effects
from rules.model.figure import Figure
from rules.model.scene import Blow
from rules.stage import Stage

Move: TypeAlias = Callable[[Stage], None]

USUAL = ""  # This lets the game pick the answer to each blow.


class Awaited(Struct, frozen=True):
    """A scene waits for the answers to these blows, or else for this figure's turn."""

    blows: tuple[Blow, ...] = ()
    turn: int | None = None


def awaited(stage: Stage) -> Awaited:
    """Returns what the scene waits for. A blow on a bystander does not hold a fight up."""
    scene = stage.scene
    blows = [blow for blow in scene.blows if not scene.round or stage.is_fighting(blow.target)]
    return Awaited(tuple(blows), None if blows else scene.turn)


def is_harmless(stage: Stage) -> bool:
    """Returns whether none of those who stand has a weapon, a spell or any other attack."""
    game = stage.game
    return not any(
        game.strikes(figure) or game.weapon_names(figure) or game.spell_names(figure)
        for figure in stage.members()
        if stage.is_up(figure)
    )


class Policy(Protocol):
    """Decides what happens without asking a person, but chooses no moves."""

    def plays(self, figure: Figure) -> bool:
        """Returns whether the figure makes its usual moves unasked."""

    def answer(self, figure: Figure, blow: Blow) -> str | None:
        """Returns the figure's answer to the blow, or None if a person must choose."""

    def ends_turn(self, figure: Figure | None) -> bool:
        """Returns whether a spent turn ends unasked. Without a figure, nobody is up."""


def usual_move(stage: Stage, figure: Figure, casts: bool = True) -> Choice | None:
    """Returns the acting figure's next move when no person chooses, or None to end its turn.

    Without `casts`, it is the move that the figure would make if it had no spells.
    """
    used = stage.scene.used
    if used and not stage.game.strikes_left(figure, used):
        return None
    choice, strikes = None, combat.ready_strikes(stage, figure)
    if not used:
        if figure.effects and may_stand_up(stage, figure):
            return Choice("stand_up")
        if figure.coward and moves.may_move(stage, figure) and flight.loses_heart(stage, figure):
            return Choice("flee")
        if casts and (order := casting.usual_order(stage, figure)):
            return Choice("spell", order=order)
    if stage.scene.ground:
        choice = moves.usual(stage, figure, strikes)
    elif strikes:
        target = opponents.of(stage, figure)
        return Choice("attack", target.id, strike=strikes[0]) if target else None
    if figure.effects and not (choice and choice.kind == "attack") and may_pick_up(stage, figure):
        return Choice("pick_up")
    return choice


def may_pick_up(stage: Stage, figure: Figure) -> bool:
    has_time = not stage.scene.used and combat.has_room(stage, figure, effects.PICKING_UP)
    return has_time and stage.is_able(figure) and bool(effects.fallen(figure))


def may_stand_up(stage: Stage, figure: Figure) -> bool:
    return not stage.scene.used and effects.can_stand_up(figure)


def next_move(stage: Stage, policy: Policy | None = None) -> Move | None:
    """Returns the next move, or None if a person must decide. Without a policy, nobody is asked."""
    scene = stage.scene
    figure = None if scene.turn is None else stage.figures[scene.turn]
    if scene.blows and not policy:
        return partial(combat.answer, blow=scene.blows[0])
    if scene.blows and policy and (blows := awaited(stage).blows):
        for blow in blows:
            if (chosen := policy.answer(stage.figures[blow.target], blow)) is not None:
                return partial(combat.answer, blow=blow, chosen=chosen)
        return _meanwhile(stage, policy, figure, {blow.target for blow in blows})
    if scene.fleeing and (gone := flight.due(stage)):
        return partial(flight.end, ids=gone)
    if figure and (not policy or policy.plays(figure)) and (choice := usual_move(stage, figure)):
        return partial(moves.play, figure, choice)
    return turns.pass_turn if not policy or policy.ends_turn(figure) else None


def _meanwhile(
    stage: Stage, policy: Policy, figure: Figure | None, asked: Collection[int]
) -> Move | None:
    """Returns a move that does not depend on the open answers, if there is one."""

    def is_free(one: Figure) -> bool:
        target = opponents.kept(stage, one)
        return (
            policy.plays(one)
            and not (stage.game.spell_names(one) or stage.game.most_patients(one))
            and stage.is_able(one)
            and not (stage.scene.round == 1 and one.id in stage.scene.surprised)
            and target is not None
            and one.id not in asked
            and target.id not in asked
            and (not stage.scene.ground or is_locked(one, target))
        )

    def is_locked(one: Figure, target: Figure) -> bool:
        """On a ground, who falls can change every move but a melee that goes on."""
        if not (strikes := stage.game.strikes(one)):
            return False
        runs = one.coward and flight.loses_heart(stage, one)
        return not runs and ground.is_locked(stage, one, target.id, strikes[0].action)

    if figure is None or not policy.plays(figure) or figure.id in asked:
        return None
    if not combat.is_spent(stage, figure):
        choice = usual_move(stage, figure) if is_free(figure) else None
        return partial(moves.play, figure, choice) if choice else None
    for following in map(stage.figures.__getitem__, stage.scene.waiting):
        if following.id in asked or stage.is_up(following):
            return turns.pass_turn if is_free(following) else None
    return None


def play_on(stage: Stage) -> Iterator[None]:
    """Plays on without asking anybody. Yields before each turn ends, so the caller can stop."""
    turns.require_fight(stage)
    opponents.engage(stage)
    while move := next_move(stage):
        if move is turns.pass_turn:
            yield
        move(stage)


def stand_in(stage: Stage, late: Collection[int] | None = None) -> None:
    """Gives the usual answers to the open blows, or else plays the usual turn.

    With `late`, only those figures answer.

    A turn whose hit awaits its answer goes no further.
    """
    if blows := awaited(stage).blows:
        for blow in blows:
            is_open = blow in stage.scene.blows  # A target that has died answers no more.
            if is_open and (late is None or blow.target in late):
                combat.answer(stage, blow)
        return
    while (turn := awaited(stage).turn) and (choice := usual_move(stage, stage.figures[turn])):
        moves.play(stage.figures[turn], choice, stage)
    if not awaited(stage).blows:
        turns.advance(stage)


def release(stage: Stage) -> None:
    """Lets the Gegner whose turns follow one another act, on the GM's word."""
    stage.scene = replace(stage.scene, held=False, released=True)
