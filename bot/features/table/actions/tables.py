"""Sets a table up, hands it over, dissolves it, and brings it to another channel."""

import zlib
from enum import auto

from msgspec.structs import replace

from bot.core import lookup, reasons
from bot.core.play import Halt, Play
from bot.core.reasons import ActionReason, require_fresh
from bot.core.running import action, query
from bot.features.table.actions import seats
from bot.store import loading, retention
from bot.store.documents import Table, TableSettings, new_id
from bot.store.world import World
from rules.fight.tempo import TEMPOS, Tempo
from rules.games import DEFAULT_PRESET
from rules.house_rules import TableRules, rehearse_figure, rehearse_scene
from rules.model.scene import Scene
from rules.refusal import Reason, Refusal
from rules.ruleset.model import flat

MAX_REMIND_HOURS = 720
_NEW_TABLE = TableSettings(tempo="zuegig")


class RulesWouldGo(Halt):
    """No house rule goes until the GM has agreed to exactly that loss."""

    def __init__(self, keys: list[str], preset: str, loss: int, tempo: Tempo | None) -> None:
        self.keys, self.preset, self.loss, self.tempo = keys, preset, loss, tempo


class MoveReason(Reason):
    CHANNEL_IS_TAKEN = auto()


async def require_or_set_up(play: Play, preset: str | None) -> None:
    """Makes sure that the caller is GM of a table with these rules, a new one if need be."""
    if not play.world.table:
        await _set_up(play, preset or _preset_of_the_waiting(play))
    play.require_gm()
    if preset not in (None, play.table.house.preset):
        raise Refusal(ActionReason.OTHER_RULES, preset=play.table.house.preset)


def _preset_of_the_waiting(play: Play) -> str:
    houses = [play.world.seats[figure.id].house for figure in lookup.waiting(play)]
    presets = {house.preset for house in houses if house}
    return presets.pop() if len(presets) == 1 else DEFAULT_PRESET


async def _set_up(play: Play, preset: str, agreed: int = 0, tempo: Tempo | None = None) -> None:
    await play.load_figures_beyond()
    house, old = TableRules(preset), play.world.table
    lost: list[str] = []
    if old:
        _require_may_take_over(play)
        scenes = [site.scene for site in play.world.sites.values() if site.table == old.id]
        if any(scene.round and scene.order for scene in scenes):
            raise Refusal(ActionReason.FIGHT_IS_RUNNING)
        if old.house.game.name == house.game.name:
            house = TableRules(preset, old.house.changes)  # A game's presets have the same keys.
        else:
            lost = list(flat(old.house.changes))
    if old and lost and agreed != (loss := zlib.crc32(repr((old.id, old.house)).encode())):
        raise RulesWouldGo(lost, preset, loss, tempo)
    require_fresh(lost or not agreed)
    play.tell(seats.TableSet(preset, play.caller.name, len(flat(house.changes))))
    if old and old.house.game.name == house.game.name:
        play.change_table(gm=play.caller.user)
        if old.house.preset != preset:
            change_rules(play, house)
    else:
        _begin_table(play, house)
    if tempo:
        _set_tempo(play, tempo)


set_up = action(_set_up)


def _begin_table(play: Play, house: TableRules) -> None:
    if old := play.world.table:
        party = [figure for figure in play.world.at_table() if not figure.foe]
        play.tell(*(seats.SeatChanged(figure.who, "set_aside") for figure in party))
        _clear(play)
    channel, settings = (old.channel, old.settings) if old else (play.caller.channel, _NEW_TABLE)
    play.put_table(Table(new_id(), play.guild, channel, play.caller.user, house, settings))
    seats.seat_the_waiting(play)


def change_rules(play: Play, house: TableRules) -> None:
    """Refuses rules under which a figure, an open attack or a match cannot be played."""
    play.change_table(house=house)
    for figure in play.world.at_table():
        play.stage.put(figure := seats.adopted(play, figure))
        rehearse_figure(play.game, figure)
    for site in play.world.sites.values():
        if site.table == play.table.id:
            rehearse_scene(play.game, site.scene, play.world.figures)


def _require_may_take_over(play: Play) -> None:
    if play.table.gm and not (play.is_gm or play.caller.manages_server):
        raise Refusal(ActionReason.TABLE_IS_TAKEN, gm=play.table.gm)


@action
async def hand_over(play: Play, to: int | None = None, is_bot: bool = False) -> None:
    _require_may_take_over(play)
    if is_bot:
        raise Refusal(ActionReason.BOT_AS_GM)
    play.change_table(gm=to or play.caller.user)
    play.tell(seats.GmChanged(play.table.gm))


@action
async def configure(play: Play, /, tempo: Tempo | None = None, **changes: object) -> None:
    play.require_gm()
    if isinstance(hours := changes.get("remind_hours"), int):
        reasons.within("erinnern", hours, 0, MAX_REMIND_HOURS)
    given = {name: value for name, value in changes.items() if value is not None}
    if tempo:
        _set_tempo(play, tempo)
    if given or not tempo:
        play.change_table(settings=replace(play.table.settings, **given))
        play.tell(seats.SettingsChanged(play.table.settings))


@action
async def speed_up(play: Play, tempo: Tempo) -> None:
    """Sets the tempo that a button offers. An old button must not slow the table down."""
    play.require_gm()
    require_fresh(TEMPOS.index(tempo) > TEMPOS.index(play.table.settings.tempo))
    _set_tempo(play, tempo)


def _set_tempo(play: Play, tempo: Tempo) -> None:
    play.change_table(settings=replace(play.table.settings, tempo=tempo))
    play.stage.scene = replace(play.stage.scene, released=False, stopped=False, held=False)
    play.prompts = True
    play.tell(seats.TempoSet(tempo))


@action
async def dissolve(play: Play) -> None:
    play.require_gm()
    _clear(play)
    play.tell(seats.TableDissolved())


def _clear(play: Play) -> None:
    """Deletes the table. The figures stay with their owners, and wait for the next one here."""
    world, table = play.world, play.table
    for figure in world.at_table():
        if figure.owner is None:
            world.remove(figure.id)
        else:
            play.stage.put(replace(play.game.leave_fight(figure), cover=""))
            world.reseat(figure, table=0, house=table.house, waits_in=table.channel, asked=0)
    world.sites = {at: site for at, site in world.sites.items() if site.table != table.id}
    play.stage.scene = Scene()
    del world.tables[table.id]


@query
async def overview(play: Play) -> tuple[World, Table]:
    await play.load_figures_beyond()
    return play.world, play.table


@query
async def on_offer(play: Play) -> list[World]:
    """Lists the caller's tables without a channel, if this channel has room for one."""
    if play.world.table:
        return []
    kept = await retention.kept_tables(play.connection, play.guild, play.caller.user)
    return [await loading.world(play.connection, table.channel) for table in kept]


@action
async def bring(play: Play, table_id: int) -> None:
    kept = await retention.kept_tables(play.connection, play.guild, play.caller.user)
    table = require_fresh(next((one for one in kept if one.id == table_id), None))
    _require_no_table(play)
    world, old, new = play.world, table.channel, play.caller.channel
    await retention.load_table(play.connection, world, table.id)
    former = (*table.former_channels, old)
    play.put_table(replace(table, channel=new, kept_until=0, former_channels=former))
    if site := world.sites.pop(old, None):
        play.stage.scene = site.scene
    for figure in world.at_table():
        if world.seats[figure.id].scene:
            world.reseat(figure, scene=new)
        else:
            world.reseat(figure, sat_in=new)
    play.tell(seats.TableMoved(table.house.preset, play.caller.name))
    await play.load_figures_beyond()
    for figure in lookup.waiting(play) if table.settings.closed else ():
        world.reseat(figure, asked=play.stage.ticket)
    seats.seat_the_waiting(play)


@action
async def set_up_anew(play: Play, preset: str, tempo: Tempo | None) -> None:
    """Sets up a new table, and leaves those without a channel as they are."""
    _require_no_table(play)
    await _set_up(play, preset, tempo=tempo)


def _require_no_table(play: Play) -> None:
    if play.world.table:
        raise Refusal(MoveReason.CHANNEL_IS_TAKEN)
