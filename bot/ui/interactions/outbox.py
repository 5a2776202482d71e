"""A public result is saved as due, and stays so until it is known to be in the channel."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.store import deliveries, journal, loading
from bot.store.engine import Database
from bot.ui import replies, terminal
from bot.ui.interactions.failures import DATABASE_FAILED, UNSENT
from bot.ui.interactions.pace import Lines, Pace

log = logging.getLogger(__name__)

T = TypeVar("T")

_FIRST_PAUSE, _LONGEST_PAUSE = 1, 60  # seconds between tries
_FOR_GOOD = (400, 403, 404, 413)  # such as AutoMod, a missing right, a deleted channel


class Outbox:
    def __init__(
        self,
        database: Database,
        pace: Pace,
        spawn: Callable[[Coroutine[Any, Any, None]], None],
        gather: float,
    ) -> None:
        """Arrivals are gathered for that many seconds, to be written at once."""
        self.database, self._pace, self._spawn = database, pace, spawn
        self._gather_for = gather
        self._arrived: dict[int, int | None] = {}  # message ids by ticket
        self._is_gathering = False
        # One at a time is at the database: that keeps their order, and they yield to commands.
        self._line = asyncio.Lock()
        self._posts, self._strikes = Lines(), Lines()

    def arrived(self, ticket: int, message: int | None) -> None:
        if ticket:
            self._arrived[ticket] = message
            if not self._is_gathering:
                self._is_gathering = True
                self._spawn(self._gather())

    async def _gather(self) -> None:
        await asyncio.sleep(self._gather_for)
        self._is_gathering = False
        await self.flush()

    async def flush(self) -> None:
        """What cannot be written now goes with the next arrival."""
        if arrived := dict(self._arrived):
            with suppress(*DATABASE_FAILED):
                async with self.database.transaction() as connection:
                    await deliveries.record(connection, arrived)
                for ticket in arrived:
                    self._arrived.pop(ticket, None)

    async def resume(self, serves: Callable[[int], bool]) -> None:
        """Takes on what an earlier run of this process's shards left unsent."""
        async with self.database.reading() as connection:
            found = await deliveries.due(connection)
        for ticket, guild in found:
            if serves(guild):
                self.send_later(ticket)

    def send_later(self, ticket: int) -> None:
        """Posts that entry's public result in its channel, if it has one that is due."""
        if ticket:
            self._spawn(self._deliver(ticket))

    async def _deliver(self, ticket: int) -> None:
        """A channel gets its results in their order, and waits for no other channel."""
        async with self._line:
            entry = await _persistently(lambda: self._entry(ticket))
        if entry and entry.due:
            async with self._posts[entry.channel]:
                await _persistently(lambda: self._send(ticket))

    async def _entry(self, ticket: int) -> journal.Entry | None:
        async with self.database.reading() as connection:
            return await journal.entry(connection, ticket)

    async def _send(self, ticket: int) -> None:
        async with self._line, self.database.reading() as connection:
            entry = await journal.entry(connection, ticket)
            if entry is None or not entry.due or ticket in self._arrived:
                return
            world = await loading.world(connection, entry.channel, entry.parent)
        message, sent = replies.belated(entry, world), None
        try:
            if message:
                sent = await self._pace.send(entry.channel, message, nonce=str(ticket))
        except discord.HTTPException as error:
            if error.status not in _FOR_GOOD:
                raise
            log.warning(terminal.POST_REFUSED, entry.channel, error)
        self.arrived(ticket, sent)

    async def mark_undone(self, entry: journal.Entry) -> None:
        """Strikes its message through. One at a time, so that the tracker gets its turns."""
        async with self._strikes[entry.channel]:
            async with self._posts[entry.channel]:  # its message may be on its way
                message = entry.message or self._arrived.get(entry.id)
            if message is None and (stored := await self._entry(entry.id)):
                message = stored.message
            if message:
                with suppress(*UNSENT):
                    await self._pace.edit(entry.channel, message, replies.struck(entry))


async def _persistently(attempt: Callable[[], Awaitable[T]]) -> T:
    """For as long as an outage lasts."""
    pause = _FIRST_PAUSE
    while True:
        with suppress(*UNSENT, *DATABASE_FAILED):
            return await attempt()
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
