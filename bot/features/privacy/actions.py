"""A user's own data, in every server: what there is, and erasing it."""

from bot.core.outcome import Caller
from bot.store import personal
from bot.store.engine import Database
from bot.store.world import World


async def belongings(database: Database, caller: Caller) -> World:
    async with database.reading(caller.user) as connection:
        return await personal.belongings(connection, caller.user)


async def erase(database: Database, caller: Caller) -> list[int]:
    """Gives the channels whose scenes have changed."""
    user = caller.user
    locked: set[int] = set()
    async with database.queue_of(user):
        # Only under the locks is it certain which servers hold something.
        while True:
            async with database.transaction(user, *locked) as connection:
                if (guilds := await personal.guilds_of(connection, user)) <= locked:
                    channels = await personal.erase(connection, user)
                    break
            locked |= guilds
    await database.wipe_log()
    return channels
