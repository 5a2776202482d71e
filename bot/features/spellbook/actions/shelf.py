"""The table's own spells, for whoever needs them. Nothing here asks who may."""

from collections.abc import Mapping
from enum import auto

from bot.core.play import Play
from bot.features.spellbook.stored import SPELLS, TableSpell, id_of
from bot.store import rows
from rules.midgard.figure import Spell
from rules.midgard.spellbook import spellings
from rules.names import fold
from rules.refusal import Reason, Refusal

MAX_SPELLS = 3000


class ShelfReason(Reason):
    FULL = auto()


async def table_spells(play: Play, *names: str) -> Mapping[str, Spell]:
    """By folded name. With `names`, it need only hold those; that is as fast as an empty book."""
    if not (table := play.world.table):
        return {}
    if names:
        keys = [(SPELLS.name, id_of(table.id, one)) for name in names for one in spellings(name)]
        found = await rows.current(play.connection, keys)
        play.world.take(row for row in found.values() if row.doc)
    else:
        await play.load(SPELLS)
    return {fold(one.spell.name): one.spell for one in play.world.of(SPELLS).values()}


async def remember(play: Play, *spells: Spell) -> None:
    """Each takes the place of the one of its name."""
    kept, table = await play.load(SPELLS), play.table.id
    new = {id_of(table, spell.name): TableSpell(play.guild, table, spell) for spell in spells}
    if (count := len(kept | new)) > MAX_SPELLS:
        raise Refusal(ShelfReason.FULL, limit=MAX_SPELLS, count=count)
    kept.update(new)


async def forget(play: Play, name: str) -> None:
    (await play.load(SPELLS)).pop(id_of(play.table.id, name))
