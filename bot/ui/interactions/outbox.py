"""A public result is saved as due, and stays so until it is known to be in the channel."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord.backoff import ExponentialBackoff

from bot.store import journal, loading
from bot.store.engine import Database
from bot.store.journal import Delivery
from bot.ui import terminal
from bot.ui.interactions.card_order import CardOrder
from bot.ui.interactions.pace import DATABASE_FAILED, UNSENT, Pace
from bot.ui.message import Message
from bot.ui.telling import replies
from bot.ui.telling.cards import StepCard

log = logging.getLogger(__name__)

T = TypeVar("T")

_LONGEST_PAUSE = 60  # seconds between tries
# Retrying cannot help against AutoMod, a missing right or a deleted channel.
_FOR_GOOD = (400, 403, 404, 413)


class Outbox:
    def __init__(
        self,
        database: Database,
        pace: Pace,
        spawn: Callable[[Coroutine[Any, Any, None]], None],
        gather: float,
    ) -> None:
        """Arrivals are gathered for `gather` seconds, to be written at once."""
        self.database, self._pace, self._spawn = database, pace, spawn
        self._gather_for = gather
        self._arrived: dict[int, Delivery] = {}  # by ticket
        self._is_gathering = False
        # One task at a time is at the database, which keeps their order and lets commands go first.
        self._lock = asyncio.Lock()
        self.card_order = CardOrder(database, pace, spawn, self._arrived)

    def arrived(self, ticket: int, delivery: Delivery) -> None:
        if ticket:
            self._arrived[ticket] = delivery
            if not self._is_gathering:
                self._is_gathering = True
                self._spawn(self._gather())

    async def _gather(self) -> None:
        await asyncio.sleep(self._gather_for)
        self._is_gathering = False
        await self.flush()

    async def flush(self) -> None:
        """Records the arrivals. What cannot be written now goes with the next arrival."""
        if arrived := dict(self._arrived):
            with suppress(*DATABASE_FAILED):
                async with self.database.transaction() as connection:
                    await journal.record(connection, arrived)
                for ticket in arrived:
                    self._arrived.pop(ticket, None)

    async def resume(self, serves: Callable[[int], bool]) -> None:
        """Takes on what an earlier run of this process's shards left unsent."""
        async with self.database.reading() as connection:
            found = await journal.due(connection)
        for ticket, guild in found:
            if serves(guild):
                self.send_later(ticket)

    def send_later(self, ticket: int) -> None:
        """Posts that entry's public result in its channel, if it has one that is due."""
        if ticket:
            self._spawn(self._deliver(ticket))

    async def _deliver(self, ticket: int) -> None:
        """A channel gets its results in their order, and waits for no other channel."""
        async with self._lock:
            entry = await _persistently(lambda: self._entry(ticket))
        if entry and entry.due:
            lock = self.card_order.lock(entry.channel)  # It lives as long as it is referred to.
            async with lock.posting:
                await _persistently(lambda: self._send(ticket, entry.channel))

    async def _entry(self, ticket: int) -> journal.Entry | None:
        async with self.database.reading() as connection:
            return await journal.entry(connection, ticket)

    async def _send(self, ticket: int, channel: int) -> None:
        lock = self.card_order.lock(channel)
        steps = lock.steps
        async with self._lock, self.database.reading() as connection:
            entry = await journal.entry(connection, ticket)
            if entry is None or not entry.due or ticket in self._arrived:
                return
            world = await loading.world(connection, channel, entry.parent)
        try:
            if message := replies.belated(entry, world):
                await self.post(channel, message, steps)
                return
        except discord.HTTPException as error:
            if error.status not in _FOR_GOOD:
                raise
            log.warning(terminal.POST_REFUSED, channel, error)
        self.arrived(ticket, Delivery(channel, None))

    async def post(self, channel: int, message: Message, steps: int) -> None:
        """Posts a message of the bot's own, which shows the fight as it was after `steps` steps.

        It may have to wait for the channel's limit, and taps don't wait with it.
        """
        lock = self.card_order.lock(channel)
        sent = await self._pace.send(channel, message, nonce=str(message.ticket))
        async with lock:
            if isinstance(message, StepCard) and lock.steps != steps:
                self.arrived(message.ticket, Delivery(channel, sent, sent))
                self.card_order.redraw(channel, sent)
            else:
                await self.posted(channel, message, sent)

    async def posted(self, channel: int, message: Message, sent: int | None) -> None:
        """Notes that a result was posted. If it is a card, the one before loses its buttons."""
        card = None
        if sent and isinstance(message, StepCard):
            card = sent
            self.card_order.note(channel, card, [message.step.part])
            await self.card_order.leave_newest(channel, card)
        elif sent and not (message.private or message.replaces):
            self.card_order.note(channel, sent)
        self.arrived(message.ticket, Delivery(channel, sent, card))

    async def show_status(self, ticket: int, channel: int) -> None:
        """Strikes an undone entry through in the channel, or restores it after a redo."""
        lock = self.card_order.lock(channel)
        async with lock.posting, lock:
            # The message may have been on its way.
            delivery: Delivery | journal.Entry | None = self._arrived.get(ticket)
        if delivery is None:
            async with self.database.reading() as connection:
                delivery = await journal.entry(connection, ticket)
        if delivery is None or delivery.message is None:
            return
        if delivery.card:
            self.card_order.redraw(channel, delivery.message)
            self.card_order.redraw(channel, delivery.card)
        else:
            async with lock.striking:
                with suppress(*UNSENT, *DATABASE_FAILED):
                    if message := await self._as_it_stands(ticket):
                        await self._pace.edit(channel, delivery.message, message)

    async def _as_it_stands(self, ticket: int) -> Message | None:
        """Reads the entry anew, since an undo and its redo may overtake each other."""
        async with self._lock, self.database.reading() as connection:
            if (entry := await journal.entry(connection, ticket)) is None:
                return None
            if entry.status == "undone":
                return replies.struck(entry)
            return replies.unstruck(
                entry, await loading.world(connection, entry.channel, entry.parent)
            )


async def _persistently(attempt: Callable[[], Awaitable[T]]) -> T:
    """Retries for as long as an outage lasts."""
    backoff = ExponentialBackoff()
    while True:
        with suppress(*UNSENT, *DATABASE_FAILED):
            return await attempt()
        await asyncio.sleep(min(backoff.delay(), _LONGEST_PAUSE))
