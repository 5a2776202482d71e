"""Whether rows that were put back fit what other channels have changed meanwhile."""

from collections import Counter
from collections.abc import Hashable, Iterable

from bot.core.play import Play
from bot.store import kinds, loading, rows
from bot.store.documents import Seat, Seated, Table, TableScene
from bot.store.world import World
from rules.names import fold, visible
from rules.refusal import Refusal


async def fit(play: Play, restored: Iterable[rows.Row]) -> bool:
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
