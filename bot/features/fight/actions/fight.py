"""Starts, advances and ends a fight, and lets figures join and leave it."""

from enum import auto

from msgspec.structs import replace

from bot.core import lookup, reasons, targets
from bot.core.play import Halt, Play, Visibility, clear_away
from bot.core.reasons import ActionReason, require_fresh
from bot.core.running import action, query
from bot.core.suggestions import Given, many_as_typed, names_by_alphabet
from bot.features.fight.actions import loot
from bot.features.table.actions import seats, tables
from bot.store.world import World
from rules import names
from rules.fight import combat, encounter, flight, ground, opponents, turns
from rules.fight.ground import GroundReason
from rules.model.events import Event
from rules.model.figure import Figure, Who
from rules.model.line import MAX_METRES
from rules.model.scene import Ground, Scene
from rules.refusal import GameReason, Reason, Refusal
from rules.stage import Stage, require_alive

MAX_SPOT_NAMES = 20


class PreparationDropped(Event, frozen=True):
    pass


class RunReleased(Event, frozen=True):
    by_hand: tuple[Who, ...] = ()


class RunsStopped(Event, frozen=True):
    stopped: bool


class TurnSkipped(Event, frozen=True):
    who: Who


class NoFoesInSight(Event, frozen=True):
    pass


class BandReason(Reason):
    NOBODY_TO_SURPRISE = auto()


class AlreadyRunning(Halt):
    def __init__(self, world: World) -> None:
        self.world = world


class StillHidden(Halt):
    """A fight does not end until the GM has been told of those who never showed themselves."""

    def __init__(self, figures: list[Figure], ticket: int) -> None:
        self.figures, self.ticket = figures, ticket


@action
async def rout(play: Play, fight: int, member: int, gives_up: bool) -> None:
    """Lets the band of `member` flee or give up."""
    play.require_gm()
    stage = play.stage
    meant = [band for band in encounter.in_sight(stage) if member in [f.id for f in band.figures]]
    require_fresh(stage.scene.fight == fight and meant)
    if gives_up:
        clear_away(play, encounter.give_up(stage, meant[0]))
        return
    flight.flee(stage, fleeing := encounter.standing(stage, meant[0]))
    if stage.scene.turn in [figure.id for figure in fleeing] and not stage.scene.blows:
        turns.advance(stage)


@action
async def delay(play: Play, ticket: int) -> None:
    scene = play.stage.scene
    if scene.turn is None or scene.turn_ticket != ticket or not turns.can_delay(play.stage):
        raise Refusal(ActionReason.STALE_BUTTON)
    play.require_control(play.world.figures[scene.turn])
    turns.delay(play.stage)


@action
async def start(
    play: Play,
    name: str | None = None,
    preset: str | None = None,
    surprised: bool | None = None,
    by_bands: bool = False,
    distance: int | None = None,
    kind: str | None = None,
) -> None:
    await tables.require_or_set_up(play, preset)
    play.stage.scene = replace(play.stage.scene, ground=wanted_ground(play, distance, kind))
    if play.stage.scene.round:
        raise AlreadyRunning(play.world)
    begin(play, name, surprised, by_bands)


def wanted_ground(play: Play, distance: int | None, kind: str | None) -> Ground | None:
    """What is not given comes from the scene's ground, and else from the rule set."""
    prepared = play.stage.scene.ground
    if distance is None and kind is None:
        return prepared
    footwork = play.game.require(play.game.footwork, "ort" if distance is None else "abstand")
    if distance is not None:
        reasons.within("abstand", distance, 0, MAX_METRES)
    elif prepared:
        distance = prepared.distance
    if kind is None and prepared and prepared.kind in footwork.kinds():
        kind = prepared.kind
    return footwork.ground(kind, distance)


@action
async def place(play: Play, target: str, metre: int, name: str | None = None) -> None:
    """Puts figures on a metre. Before the start, only the GM learns of it."""
    play.require_gm()
    stage, name = play.stage, names.clean(name) if name else ""
    ground.footwork_of(stage)
    reasons.within("bei", metre, -MAX_METRES, MAX_METRES)
    figures = targets.several(play, target)
    if name and all(figure.cover == "hidden" for figure in figures):
        raise Refusal(GroundReason.NAME_WOULD_BETRAY)
    if name and len({metre, *dict(stage.scene.spot_names)}) > MAX_SPOT_NAMES:
        raise Refusal(GroundReason.TOO_MANY_NAMES, limit=MAX_SPOT_NAMES)
    for figure in figures:
        if stage.scene.round:
            turns.require_member(stage, figure)
        lookup.require_no_other_fight(play, figure)
        ground.post(stage, figure, metre, name)
        play.tell(ground.Placed(figure.who, metre, name))
    if not stage.scene.round:
        play.visibility = Visibility.SECRET
        return
    ground.line_up(stage)
    if any(figure.foe for figure in figures):
        play.visibility = Visibility.ACTOR_FIRST  # The typed words may tell of hidden ones.


def begin(
    play: Play, name: str | None, surprised: bool | None = None, by_bands: bool = False
) -> None:
    if play.stage.scene.round:
        raise Refusal(ActionReason.FIGHT_IS_RUNNING)
    for figure in play.stage.members():
        lookup.require_no_other_fight(play, figure)
    encounter.start(play.stage, names.clean(name) if name else "", party(play), surprised, by_bands)
    # The hint comes even where some are hidden, or its absence would betray them.
    in_sight = [figure for figure in play.stage.members() if not figure.cover]
    if in_sight and not any(figure.foe for figure in in_sight):
        if surprised:
            raise Refusal(BandReason.NOBODY_TO_SURPRISE)
        play.tell(NoFoesInSight())


def party(play: Play) -> list[Figure]:
    """Lists whom the start of a fight brings in: the active and lent figures, and allied NSC."""
    world = play.world
    return [
        figure
        for figure in sorted(lookup.present(play), key=lambda f: world.seats[f.id].since)
        if (
            world.seats[figure.id].active
            or world.seats[figure.id].npc
            or world.borrower_of(figure.id)
        )
        and not (figure.dead or world.fight_of(figure.id) or figure.id in world.scene.members)
    ]


@action
async def advance(play: Play, ticket: int | None = None) -> None:
    """Ends the turn. A button gives the `ticket` of the turn that it was made for."""
    scene = play.stage.scene
    _require_turn_ticket(play, ticket)
    _require_fight(play)
    if scene.turn is None:
        play.require_gm()
    elif not play.controls(acting := play.world.figures[scene.turn]):
        raise Refusal(ActionReason.NOT_YOUR_TURN_TO_END, name=acting.name)
    elif would_forfeit(play.stage, acting) and not (scene.used or scene.moved):
        play.tell(TurnSkipped(acting.who))
    flight.end_turn(play.stage)


def would_forfeit(stage: Stage, figure: Figure) -> bool:
    """Returns whether ending this turn gives up something that the figure could still do."""
    return bool(opponents.standing(stage, figure)) and not combat.is_spent(stage, figure)


@action
async def set_initiative(play: Play, target: str, value: int) -> None:
    play.require_gm()
    for figure in targets.discreetly(play, targets.several(play, target)):
        turns.set_initiative(play.stage, figure, reasons.within("wert", value))


@action
async def join(play: Play, figure_name: str | None = None) -> None:
    _require_fight(play)
    figure = lookup.active(play) if figure_name is None else lookup.actor(play, figure_name)
    if figure is None:
        raise lookup.nobody(play)
    _join(play, figure)


@action
async def join_newcomer(play: Play, fight: int, figure_id: int) -> None:
    """Lets a figure join that sat down during that fight."""
    figure = require_fresh(play.world.figures.get(figure_id))
    require_fresh(play.stage.scene.fight == fight and play.sits_here(figure))
    play.require_control(figure)
    _join(play, figure)


def _join(play: Play, figure: Figure) -> None:
    require_alive(figure)
    lookup.require_no_other_fight(play, figure)
    play.world.reseat(figure, absent=False)
    encounter.join(play.stage, figure)


def _require_turn_ticket(play: Play, ticket: int | None) -> None:
    scene = play.stage.scene
    require_fresh(ticket is None or (scene.round and scene.turn_ticket == ticket))


def _require_fight(play: Play) -> None:
    if not play.stage.scene.round:
        raise _no_fight(play)


def _no_fight(play: Play) -> Refusal:
    table = play.table
    for channel, site in play.world.sites.items():
        if site.table == table.id and site.scene.round:
            return Refusal(ActionReason.FIGHT_IS_ELSEWHERE, channel=channel)
    return Refusal(GameReason.NO_FIGHT)


@action
async def remove(play: Play, target: str) -> None:
    play.require_gm()
    figures = targets.several(play, target, dead_too=True)
    if any(figure.foe for figure in figures):
        play.visibility = Visibility.ACTOR_FIRST
    for figure in figures:
        if not (figure.id in play.stage.scene.members or play.world.fight_of(figure.id)):
            turns.require_member(play.stage, figure)
    seats.leave_fights(play, figures)
    clear_away(play, figures)


@action
async def reveal(play: Play, target: str | None = None, ticket: int | None = None) -> None:
    """Reveals the target, or else all that are hidden here. A button gives its turn's `ticket`."""
    _require_turn_ticket(play, ticket)
    play.require_gm()
    figures = play.stage.members()
    if target is not None:
        figures = targets.several(play, target, hidden_too=True)
        play.visibility = Visibility.ACTOR_FIRST  # The typed words may tell how many there are.
    if not (covered := [figure for figure in figures if figure.cover]):
        raise (
            Refusal(ActionReason.NOT_HIDDEN, name=figures[0].name)
            if target and not figures[1:]
            else Refusal(ActionReason.NOBODY_IS_HIDDEN)
        )
    encounter.reveal_together(play.stage, covered)
    turns.let_ambush(play.stage, covered)
    if play.stage.scene.round and play.stage.scene.turn is None:
        turns.move_on(play.stage)
    play.prompts = True


@action
async def end(play: Play, ticket: int | None = None, is_warned: bool = False) -> None:
    """Ends the fight, or drops what was prepared. A button gives its turn's `ticket`."""
    scene, members = play.stage.scene, play.stage.members()
    _require_turn_ticket(play, ticket)
    play.require_gm()
    if scene.round:
        hidden = [figure for figure in members if figure.cover and not figure.dead]
        if hidden and not is_warned:
            raise StillHidden(hidden, scene.turn_ticket)
        encounter.end(play.stage)
    elif members or scene.ground or scene.posts:
        play.stage.scene = Scene()
        play.visibility = Visibility.SECRET
        play.tell(PreparationDropped())
    else:
        raise _no_fight(play)
    clear_away(play, members)
    await loot.lapse(play)


@query
async def status(play: Play) -> World:
    scene = play.stage.scene
    if not (scene.round or scene.blows or (play.is_gm and scene.order)):
        raise _no_fight(play)
    return play.world


@query
async def hidden(play: Play, given: Given) -> list[str]:
    covered = [figure for figure in lookup.known(play) if figure.cover]
    as_typed = many_as_typed(play, given.get("ziel", "")) if covered else []
    return names_by_alphabet(covered) + targets.ranges_of(covered) + as_typed
