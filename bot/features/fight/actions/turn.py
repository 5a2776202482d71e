"""Plays a turn by buttons, and gives the GM a say in a run of Gegner."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import auto
from typing import TypeAlias

from msgspec import json
from msgspec.structs import asdict, replace

from bot.core import lookup, targets
from bot.core.play import Play
from bot.core.reasons import ActionReason, require_fresh
from bot.core.running import action, policy_of, query
from bot.features.fight.actions import attack as attack_actions
from bot.features.fight.actions import orders
from bot.features.fight.actions.fight import RunReleased, RunsStopped
from rules.capabilities import SpellOrder
from rules.fight import casting, combat, flow, moves, opponents, turns
from rules.game import AnyGame, Strike
from rules.model.events import Event
from rules.model.figure import Figure, Who
from rules.model.scene import Scene
from rules.refusal import Reason, Refusal
from rules.stage import Stage
from rules.supplies import Remedy, remedies

_MOST_SITUATIONS = 25  # A menu holds no more.
# A turn's ticket, and the count of its earlier actions, so that a double click applies once.
Moment: TypeAlias = tuple[int, int]


class PlayChanged(Event, frozen=True):
    who: Who
    auto_defence: bool
    by_hand: bool


class Assigned(Event, frozen=True):
    figures: tuple[Who, ...]
    opponent: Who


@dataclass(frozen=True)
class TurnOffer:
    stage: Stage
    figure: Figure
    run: list[Figure]  # These Gegner would act on the GM's tap.


class TempoReason(Reason):
    ONLY_FOES_BY_HAND = auto()
    SAME_SIDE = auto()
    OPPONENT_IS_DOWN = auto()


def situations_of(game: AnyGame) -> dict[int, str]:
    """Lists the game's situations by the bit that stands for each in a control's id."""
    names = game.suggestions("situation", None)[:_MOST_SITUATIONS]
    return {1 << at: name for at, name in enumerate(names)}


def moment_of(scene: Scene) -> Moment:
    return scene.turn_ticket, len(scene.used)


def key_of(choice: Strike | SpellOrder | moves.Choice | str) -> int:
    """Gives a key that fits a button's id, and does not depend on what else the figure has."""
    if isinstance(choice, Strike):  # Posted buttons carry the key of its first five fields.
        return zlib.crc32(json.encode(dict(list(asdict(choice).items())[:5])))
    return zlib.crc32(json.encode(choice))


@action
async def attack(
    play: Play,
    ticket: int,
    used: int,
    strike: int,
    target: int,
    situations: int = 0,
    modifier: int = 0,
) -> None:
    figure = acting(play, (ticket, used))
    strikes = {key_of(ready): ready for ready in play.game.strikes(figure)}
    require_fresh(strike in strikes)
    named = [name for bit, name in situations_of(play.game).items() if bit & situations]
    chosen = replace(strikes[strike], situation=", ".join(named), modifier=modifier)
    attack_actions.make_attack(play, figure, members(play, [target])[0], chosen)


@action
async def manoeuvre(play: Play, ticket: int, used: int, key: int) -> None:
    """Plays a manoeuvre or the usual move, if it is still exactly the one on the button."""
    stage, figure = play.stage, acting(play, (ticket, used))
    offered = [flow.usual_move(stage, figure, casts=False), *moves.manoeuvres(stage, figure)]
    choice = require_fresh(next((one for one in offered if one and key_of(one) == key), None))
    moves.play(figure, choice, stage)


@query
async def offer(play: Play, ticket: int, used: int) -> TurnOffer:
    figure = acting(play, (ticket, used))
    return TurnOffer(play.stage, figure, policy_of(play.world, play.stage).run())


@action
async def heal_patients(play: Play, ticket: int, used: int, patients: Sequence[int]) -> None:
    combat.heal(play.stage, acting(play, (ticket, used)), members(play, patients), play.is_gm)


def as_offered(play: Play, moment: Moment, key: int) -> tuple[Figure, SpellOrder]:
    """Gives the acting figure and its usual spell, if that is still the one on the button."""
    figure = acting(play, moment)
    order = require_fresh(casting.usual_order(play.stage, figure))
    require_fresh(key_of(order) == key)
    return figure, order


@action
async def heal_as_usual(play: Play, ticket: int, used: int, key: int) -> None:
    figure, order = as_offered(play, (ticket, used), key)
    combat.heal(play.stage, figure, members(play, order.targets), play.is_gm)


def key_of_remedy(remedy: Remedy) -> int:
    return key_of(f"{remedy.patient.id} {remedy.supply.name}")


@action
async def take_remedy(play: Play, ticket: int, used: int, key: int) -> None:
    figure = acting(play, (ticket, used))
    offered = {key_of_remedy(remedy): remedy for remedy in remedies(play.stage, figure)}
    remedy = require_fresh(offered.get(key))
    combat.use(play.stage, figure, remedy.supply.name, remedy.patient, play.is_gm)


@action
async def take_weapon(play: Play, ticket: int, used: int, weapon: str) -> None:
    arms = play.game.require(play.game.arms, "/figur ausruesten")
    play.stage.apply(arms.equip(acting(play, (ticket, used)), weapon, None))
    play.prompts = True


def acting(play: Play, moment: Moment) -> Figure:
    scene = play.stage.scene
    if scene.turn is None or moment_of(scene) != moment:
        raise Refusal(ActionReason.STALE_BUTTON)
    play.require_control(figure := play.world.figures[scene.turn])
    return figure


def members(play: Play, ids: Sequence[int]) -> list[Figure]:
    require_fresh(set(ids) <= {figure.id for figure in play.stage.members() if not figure.cover})
    return [play.world.figures[figure] for figure in ids]


@action
async def let_run(play: Play, ticket: int, used: int, by_hand: tuple[int, ...] = ()) -> None:
    """The run stops at each of `by_hand`, and goes on after its turn."""
    scene = play.stage.scene
    is_going = scene.released and not scene.held
    require_fresh(scene.round and moment_of(scene) == (ticket, used) and not is_going)
    play.require_gm()
    require_fresh(set(by_hand) <= set(scene.members))
    play.stage.scene = replace(scene, taken=(*scene.taken, *by_hand))
    flow.release(play.stage)
    play.tell(RunReleased(tuple(play.world.figures[figure].who for figure in by_hand)))


@action
async def stop(play: Play, fight: int, stopped: bool) -> None:
    """Stops runs for the rest of this fight, or lets them go on again."""
    scene = play.stage.scene
    require_fresh(scene.round and scene.fight == fight and scene.stopped != stopped)
    play.require_gm()
    play.stage.scene = replace(scene, stopped=stopped, released=False, held=False)
    play.tell(RunsStopped(stopped))


@action
async def configure(
    play: Play,
    auto_defence: bool | None,
    by_hand: bool | None,
    auto_turns: bool | None,
    figure_name: str | None,
) -> None:
    """Sets how a figure is played. With nothing to change, it tells what is set."""
    if auto_turns is not None:
        orders.set_turns(play, lookup.actor(play, figure_name), auto_turns)
        if auto_defence is None and by_hand is None:
            return
    figure = await lookup.playable(play, figure_name)
    if by_hand is not None:
        if not figure.foe:
            raise Refusal(TempoReason.ONLY_FOES_BY_HAND, name=figure.name)
        play.world.reseat(figure, by_hand=by_hand)
    if auto_defence is not None:
        play.world.reseat(figure, auto_defence=auto_defence)
    play.stands = auto_defence is None and by_hand is None
    seat = play.world.seats[figure.id]
    play.tell(PlayChanged(figure.who, seat.auto_defence, seat.by_hand))


@action
async def assign(play: Play, typed: str, opponent_name: str) -> None:
    play.require_gm()
    stage = play.stage
    figures, opponent = targets.several(play, typed), targets.one(play, opponent_name)
    turns.require_member(stage, opponent)
    combat.require_target(opponent)
    if not stage.is_up(opponent):
        raise Refusal(TempoReason.OPPONENT_IS_DOWN, name=opponent.name)
    for figure in figures:
        turns.require_member(stage, figure)
        if figure.foe == opponent.foe:
            raise Refusal(TempoReason.SAME_SIDE, name=figure.name, other=opponent.name)
        opponents.face(stage, figure, opponent)
    for hidden in (False, True):
        if told := tuple(figure.who for figure in figures if figure.who.hidden == hidden):
            play.tell(Assigned(told, opponent.who))
