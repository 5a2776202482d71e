"""The table's own spells, for whoever needs them. Nothing here asks who may."""

from collections.abc import Mapping
from enum import auto

from bot.core.play import Play
from bot.features.spellbook.stored import SPELLBOOKS, Spellbook
from bot.store.documents import new_id
from rules.midgard.figure import Spell
from rules.names import fold
from rules.refusal import Reason, Refusal

MAX_SPELLS = 3000


class ShelfReason(Reason):
    FULL = auto()


async def table_spells(play: Play) -> Mapping[str, Spell]:
    """By folded name. Empty where there is no table."""
    books = await play.load(SPELLBOOKS) if play.world.table else {}
    return next((book.spells for book in books.values()), {})


async def remember(play: Play, *spells: Spell) -> None:
    """Each takes the place of the one of its name."""
    await keep(play, {**await table_spells(play), **{fold(spell.name): spell for spell in spells}})


async def keep(play: Play, spells: dict[str, Spell]) -> None:
    """In place of all that the table has."""
    if len(spells) > MAX_SPELLS:
        raise Refusal(ShelfReason.FULL, limit=MAX_SPELLS, count=len(spells))
    books = await play.load(SPELLBOOKS)
    books[next(iter(books), new_id())] = Spellbook(play.guild, play.table.id, spells)
