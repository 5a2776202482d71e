"""A public result that the bot was not allowed to post."""

from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import query
from bot.store import journal
from bot.store.world import World
from rules.refusal import Refusal


@query
async def result(play: Play, ticket: int) -> tuple[journal.Entry, World]:
    entry = await journal.entry(play.connection, ticket)
    if entry is None or entry.user != play.caller.user or entry.message:
        raise Refusal(ActionReason.STALE_BUTTON)
    return entry, play.world
