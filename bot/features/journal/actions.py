"""Undo and redo put rows back, so no command has code of its own for either."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from enum import auto
from typing import Any

from bot.core.play import Play, Visibility
from bot.core.reasons import ActionReason, require_fresh
from bot.core.running import action, query
from bot.features.rolls.actions.checks import replaced_by
from bot.store import documents, journal, loading, rows
from bot.store.documents import Seat, Seated, Table, TableScene
from bot.store.journal import Entry
from bot.store.world import World
from rules.game import AnyGame
from rules.model.events import Event
from rules.model.figure import Figure
from rules.names import fold, visible
from rules.refusal import Reason, Refusal


class Undone(Event, frozen=True):
    entry: int
    command: str
    user_name: str
    user: int
    # This change was the last afterwards, or 0. With None, the undo is final.
    rests_on: int | None = None

    def users(self) -> set[int | None]:
        return {self.user}


class Restored(Event, frozen=True):
    command: str
    user_name: str
    user: int

    def users(self) -> set[int | None]:
        return {self.user}


class RestoreReason(Reason):
    NOT_YOURS = auto()
    ALREADY = auto()
    OUT_OF_TURN = auto()
    PLAYED_ON = auto()
    CHANGED_ELSEWHERE = auto()
    ERASED = auto()


async def _fits_other_rows(play: Play, entry: int, changes: Sequence[rows.RowChange]) -> bool:
    """Says whether the rows that undoing or restoring `entry` has put back fit all the others."""
    tables, touched = set(), set()
    for row in (change.after for change in changes):
        match row.read():
            case None if row.kind == "tables":
                if await loading.is_referred_to(play.connection, row.id):
                    return False
            case Table(id=table) | TableScene(table=table) | Seated(seat=Seat(table=table)):
                tables.add(table)
            case document if document and row.kind in documents.declared():
                tables.add(getattr(document, "table", 0))
                touched.add(row.kind)
    for kind in touched:
        named = [
            one
            for one in (await play.load(documents.declared()[kind])).values()
            if hasattr(one, "name")
        ]
        if not _distinct(_key(one.name) for one in named):
            return False
    replaced = {change.before.key: change.before.read() for change in changes}
    now = await rows.current(play.connection, (("tables", table) for table in tables if table))
    for row in now.values():
        world = await loading.table(play.connection, row.id)
        if world is None or not _is_coherent(world, replaced):
            return False
        if not _suit_the_rules(world, row.id, replaced, is_changed_since=row.stamp > entry):
            return False
    return True


def _is_coherent(world: World, replaced: dict[rows.Key, Any]) -> bool:
    """No figure fights twice, and none that came back has another's name or player."""
    figures = world.at_table()
    active = [figure for figure in figures if world.seats[figure.id].active]
    names, owners = Counter(_key(f.name) for f in figures), Counter(f.owner for f in active)
    fighting = (f for site in world.sites.values() if site.scene.round for f in site.scene.members)
    return _distinct(fighting) and all(
        names[_key(figure.name)] == 1 and (figure not in active or owners[figure.owner] == 1)
        for figure in figures
        if ("figures", figure.id) in replaced
    )


def _suit_the_rules(
    world: World, table: int, replaced: dict[rows.Key, Any], is_changed_since: bool
) -> bool:
    """Only a figure that now meets other rules than it was stored under is checked.

    An older release's sheet may read back differently under any rules, which bars nothing.
    """
    house = world.tables[table].house
    former = (replaced.get(("tables", table)) or world.tables[table]).house
    for figure in world.at_table():
        if (key := ("figures", figure.id)) in replaced:
            meets_other_rules, before = is_changed_since, replaced[key] and replaced[key].figure
        else:
            meets_other_rules, before = former != house, figure
        if meets_other_rules and (fitted := _fitted(house.game, figure)) != figure:
            was_odd = before and _fitted(former.game, before) != before
            if fitted is None or not was_odd:
                return False
    return True


def _fitted(game: AnyGame, figure: Figure) -> Figure | None:
    try:
        fitted: Figure = game.fit_to_rules(figure)
    except Refusal:
        return None
    return fitted


def _key(name: str) -> str:
    """A stored name with unseen characters may stand beside its twin, and must not bar undo."""
    return fold(name) if name == visible(name) else name


def _distinct(items: Iterable[Hashable]) -> bool:
    return all(count == 1 for count in Counter(items).values())


@action
async def undo(play: Play, ticket: int | None = None) -> None:
    """Undoes the last change. A button gives the `ticket` of the only entry that it may undo."""
    entry = await _undoable(play, ticket)
    images = await journal.images(play.connection, entry.id)
    now = await rows.current(play.connection, (image.row.key for image in images))
    if any(now[image.row.key].stamp != (0 if image.deleted else entry.id) for image in images):
        raise Refusal(ActionReason.CHANGED_SINCE, command=entry.command)
    earlier, changes = play.world, [rows.RowChange(now[one.row.key], one.row) for one in images]
    if not await _put_back(play, entry.id, changes):
        raise Refusal(ActionReason.CHANGED_SINCE, command=entry.command)
    await journal.mark(play.connection, entry.id, "undone")
    await _mark_replaced(play, entry, "change")

    play.undone, play.put_back = entry, changes
    last = await journal.last_change(play.connection, play.caller.channel, play.caller.user)
    event = Undone(entry.id, entry.command, entry.user_name, entry.user, last.id if last else 0)
    _announce(play, event, entry, earlier)


async def _mark_replaced(play: Play, entry: Entry, status: journal.Status) -> None:
    """What Schicksalsgunst took back holds again while that is undone."""
    for ticket in replaced_by(entry.events):
        replaced = await journal.entry(play.connection, ticket)
        if replaced and replaced.status in ("change", "undone"):
            await journal.mark(play.connection, ticket, status)


async def _undoable(play: Play, ticket: int | None) -> journal.Entry:
    """Where there is no table, and so no GM, everybody can undo only their own change."""
    table = play.world.table
    if table:
        play.require_gm()
    entry = await journal.last_change(play.connection, play.caller.channel, play.caller.user)
    require_fresh(ticket is None or (entry and entry.id == ticket))
    if entry is None or not (table or entry.user == play.caller.user):
        raise Refusal(ActionReason.NOTHING_TO_UNDO)
    if entry.status == "scrubbed":
        raise Refusal(ActionReason.UNDO_MEETS_ERASURE)
    if entry.status == "damaged":
        raise Refusal(journal.JournalReason.DAMAGED)
    if table and entry.status == "change" and entry.table != table.id:
        raise Refusal(ActionReason.NOTHING_TO_UNDO)
    return entry


async def _put_back(play: Play, entry: int, changes: Sequence[rows.RowChange]) -> bool:
    """Writes the rows, and says whether they fit the others. If not, the caller must refuse."""
    await rows.write(play.connection, changes)
    await play.reload()
    return await _fits_other_rows(play, entry, changes)


def _announce(play: Play, event: Event, about: journal.Entry, earlier: World) -> None:
    """Tells the event to those who saw that entry, with each figure whose state differs now."""
    if about.status == "personal":
        play.visibility = Visibility.PERSONAL
    elif not any(one.seen_by() == "all" for one in about.events):
        play.visibility = Visibility.SECRET
    play.prompts = True
    play.tell(event)
    for figure in play.world.in_view():
        if former := earlier.figures.get(figure.id):
            play.stage.show_change(earlier.game_of(former).vitals(former), figure)


@action
async def restore(play: Play, ticket: int) -> None:
    """Takes back the undo that has this ticket."""
    undoing, event = await _undoing(play, ticket)
    undone = await _unerased(play, event.entry)
    await _require_its_turn(play, event)
    earlier, changes = play.world, await _changes(play, undone, undoing)
    if not await _put_back(play, undone.id, changes):
        raise Refusal(RestoreReason.CHANGED_ELSEWHERE, command=undone.command)
    await journal.mark(play.connection, undoing.id, "undone")
    is_personal = event.audience == "actor"
    await journal.mark(play.connection, undone.id, "personal" if is_personal else "change")
    await _mark_replaced(play, undone, "undone")
    try:
        # Only now are the rows back that say who could undo it.
        entry = await _undoable(play, undone.id)
    except Refusal:
        raise Refusal(RestoreReason.NOT_YOURS) from None

    play.undone, play.restored = undoing, entry
    _announce(play, Restored(entry.command, entry.user_name, entry.user), entry, earlier)


async def _undoing(play: Play, ticket: int) -> tuple[Entry, Undone]:
    """Finds the undo. Outsiders learn no cause of a refusal, which might name a secret command."""
    entry = await _unerased(play, ticket)
    event = next((one for one in entry.events if isinstance(one, Undone)), None)
    has_a_say = entry.user == play.caller.user or play.is_gm
    if not (event and has_a_say and entry.channel == play.caller.channel):
        raise Refusal(RestoreReason.NOT_YOURS)
    if entry.status == "undone":
        raise Refusal(RestoreReason.ALREADY)
    return entry, event


async def _unerased(play: Play, ticket: int) -> Entry:
    entry = await journal.entry(play.connection, ticket)
    if entry is None or entry.status == "scrubbed":
        raise Refusal(RestoreReason.ERASED)
    if entry.status == "damaged":
        raise Refusal(journal.JournalReason.DAMAGED)
    return entry


async def _require_its_turn(play: Play, event: Undone) -> None:
    """The channel's last change must be the one that the undo left as the last."""
    last = await journal.last_change(play.connection, play.caller.channel, play.caller.user)
    if (last.id if last else 0) == event.rests_on:
        return
    if event.rests_on and (before := await _unerased(play, event.rests_on)).status == "undone":
        raise Refusal(RestoreReason.OUT_OF_TURN, command=before.command)
    if last is None:
        # The undo rests on a change that is personal to another user.
        raise Refusal(RestoreReason.NOT_YOURS)
    if last.status == "scrubbed":
        raise Refusal(RestoreReason.ERASED)
    raise Refusal(RestoreReason.PLAYED_ON, command=last.command)


async def _changes(play: Play, undone: Entry, undoing: Entry) -> list[rows.RowChange]:
    """Whole rows are compared, because erasure changes a row and leaves its stamp."""
    left = [image.row for image in await journal.images(play.connection, undone.id)]
    now = await rows.current(play.connection, (row.key for row in left))
    if changed := [row for row in left if now[row.key] != row]:
        if all(now[row.key].stamp == row.stamp for row in changed):
            raise Refusal(RestoreReason.ERASED)
        raise Refusal(RestoreReason.CHANGED_ELSEWHERE, command=undone.command)
    kept = await journal.images(play.connection, undoing.id)
    return [rows.RowChange(now[image.row.key], image.row) for image in kept]


@query
async def table(play: Play) -> Table:
    return play.table
