"""Undo puts back the rows of the channel's last change. No command has undo code of its own."""

from collections import Counter
from collections.abc import Hashable, Iterable

from bot.core.play import Play, Visibility
from bot.core.reasons import ActionReason
from bot.core.running import action
from bot.features.undo.events import Undone
from bot.store import journal, kinds, loading, rows
from bot.store.documents import Seat, Seated, Table, TableScene
from bot.store.world import World
from rules.names import fold, visible
from rules.refusal import Refusal


@action
async def undo(play: Play, ticket: int | None = None) -> None:
    """With a ticket, only that entry."""
    entry = await _last_change(play, ticket)
    images = await journal.images(play.connection, entry.id)
    before = [image.row for image in images]
    now = await rows.current(play.connection, (row.key for row in before))
    if any(now[image.row.key].stamp != (0 if image.deleted else entry.id) for image in images):
        raise Refusal(ActionReason.CHANGED_SINCE, command=entry.command)
    await rows.write(play.connection, [rows.Change(now[row.key], row) for row in before])
    await journal.mark(play.connection, entry.id, "undone")

    earlier = play.world
    await play.reload()
    if not await _fit(play, before):
        raise Refusal(ActionReason.CHANGED_SINCE, command=entry.command)

    play.undone = entry
    if entry.status == "personal":
        play.visibility = Visibility.PERSONAL
    elif not any(event.seen_by() == "all" for event in entry.events):
        play.visibility = Visibility.SECRET
    play.prompts = True
    play.tell(Undone(entry.id, entry.command, entry.user_name, entry.user))
    for figure in play.world.in_view():
        if former := earlier.figures.get(figure.id):
            play.stage.show_change(earlier.game_of(former).vitals(former), figure)


async def _last_change(play: Play, ticket: int | None) -> journal.Entry:
    """Where there is no table, and so no GM, everybody can undo only their own change."""
    table = play.world.table
    if table:
        play.require_gm()
    entry = await journal.last_change(play.connection, play.caller.channel, play.caller.user)
    if ticket is not None and (entry is None or entry.id != ticket):
        raise Refusal(ActionReason.STALE_BUTTON)
    if entry is None or not (table or entry.user == play.caller.user):
        raise Refusal(ActionReason.NOTHING_TO_UNDO)
    if entry.status == "scrubbed":
        raise Refusal(ActionReason.UNDO_MEETS_ERASURE)
    if table and entry.status == "change" and entry.table != table.id:
        raise Refusal(ActionReason.NOTHING_TO_UNDO)
    return entry


async def _fit(play: Play, restored: Iterable[rows.Row]) -> bool:
    """Whether the rows fit what other channels have changed since."""
    tables, touched = set(), set()
    for row in restored:
        match row.read():
            case None if row.kind == "tables":
                if await loading.is_referred_to(play.connection, row.id):
                    return False
            case Table(id=table) | TableScene(table=table) | Seated(seat=Seat(table=table)):
                tables.add(table)
            case document if document and row.kind in kinds.declared():
                tables.add(getattr(document, "table", 0))
                touched.add(row.kind)
    for kind in touched:
        named = [
            one
            for one in (await play.load(kinds.declared()[kind])).values()
            if hasattr(one, "name")
        ]
        if not _distinct(_key(one.name) for one in named):
            return False
    worlds = [await loading.table(play.connection, table) for table in tables if table]
    return all(map(_is_coherent, worlds))


def _is_coherent(world: World | None) -> bool:
    if world is None:
        return False
    figures = world.at_table()
    try:
        playable = all(world.game.fit_to_rules(figure) == figure for figure in figures)
    except Refusal:
        return False
    fighting = (f for site in world.sites.values() if site.scene.round for f in site.scene.members)
    return (
        playable
        and _distinct(fighting)
        and _distinct(_key(figure.name) for figure in figures)
        and _distinct(figure.owner for figure in figures if world.seats[figure.id].active)
    )


def _key(name: str) -> str:
    """A stored name with unseen characters may stand beside its twin, and must not bar undo."""
    return fold(name) if name == visible(name) else name


def _distinct(items: Iterable[Hashable]) -> bool:
    return all(count == 1 for count in Counter(items).values())
