"""Who may look back: anybody at a table, each at their own share of its secrets."""

from bot.core.play import Play
from bot.core.running import query
from bot.store.documents import Table


@query
async def table(play: Play) -> Table:
    return play.table
