"""A public result is saved as due, and stays so until it is known to be in the channel."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import discord

from bot.store import deliveries, journal, loading
from bot.store.deliveries import Delivery
from bot.store.engine import Database
from bot.ui import replies, terminal
from bot.ui.interactions.failures import DATABASE_FAILED, UNSENT
from bot.ui.interactions.pace import Lines, Pace
from bot.ui.interactions.pile import Pile
from bot.ui.message import Message

log = logging.getLogger(__name__)

T = TypeVar("T")

_FIRST_PAUSE, _LONGEST_PAUSE = 1, 60  # seconds between tries
_REMEMBERED = 30  # edits of cards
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
        self._arrived: dict[int, Delivery] = {}  # by ticket
        self._is_gathering = False
        # One at a time is at the database: that keeps their order, and they yield to commands.
        self._line = asyncio.Lock()
        self._posts, self._strikes = Lines(), Lines()
        self.cards = Lines()  # held from looking at a channel's cards until the next has arrived
        self._outdated: set[int] = set()  # cards that wait to be drawn anew
        self._drawn: deque[tuple[int, Message]] = deque(maxlen=_REMEMBERED)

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
                await _persistently(lambda: self._send(ticket, entry.channel))

    async def _entry(self, ticket: int) -> journal.Entry | None:
        async with self.database.reading() as connection:
            return await journal.entry(connection, ticket)

    async def _send(self, ticket: int, channel: int) -> None:
        async with self.cards[channel]:  # so that no older buttons come after newer ones
            await self._post(ticket)

    async def _post(self, ticket: int) -> None:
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
        if message:
            await self.posted(entry.channel, message, sent)
        else:
            self.arrived(ticket, Delivery(entry.channel, None))

    async def posted(self, channel: int, message: Message, sent: int | None) -> None:
        """That result is a new message. If it is a card, the one before loses its buttons."""
        if sent and message.step:
            with suppress(*DATABASE_FAILED):
                async with self.pile(channel) as pile:
                    if (before := await pile.newest()) and before != sent:
                        self.redraw(channel, before)
        self.arrived(message.ticket, Delivery(channel, sent, sent if message.step else None))

    @asynccontextmanager
    async def pile(self, channel: int) -> AsyncIterator[Pile]:
        unrecorded = {t: one for t, one in self._arrived.items() if one.channel == channel}
        async with self.database.reading() as connection:
            yield Pile(connection, channel, unrecorded)

    def draws(self, card: int, message: Message) -> None:
        self._drawn.append((card, message))

    def lately_drawn(self, card: int) -> discord.ui.LayoutView | None:
        """A tap brings the card as it was, which another tap may have changed meanwhile."""
        found = (message.parts()["view"] for key, message in reversed(self._drawn) if key == card)
        return next(found, None)

    def redraw(self, channel: int, card: int) -> None:
        """A card that is left behind. Its buttons are only stale if that fails."""
        if card not in self._outdated:
            self._outdated.add(card)
            self._spawn(self._redraw(channel, card))

    async def _redraw(self, channel: int, card: int) -> None:
        """One at a time, so that the tracker gets its turns."""
        async with self._strikes[channel]:
            async with self.cards[channel]:  # the reply that outdates it goes first
                self._outdated.discard(card)
            with suppress(*UNSENT, *DATABASE_FAILED):
                async with self._line, self.pile(channel) as pile:
                    message = await pile.left_behind(card)
                if message:
                    self.draws(card, message)
                    await self._pace.edit(channel, card, message)

    async def mark_undone(self, entry: journal.Entry) -> None:
        """Strikes its message through, or its part of the cards on which it stands."""
        async with self._posts[entry.channel], self.cards[entry.channel]:  # it may be on its way
            delivery = self._arrived.get(entry.id)
        if delivery is None:
            async with self.database.reading() as connection:
                delivery = await deliveries.of(connection, entry.id)
        if delivery is None or delivery.message is None:
            return
        if delivery.card:
            self.redraw(entry.channel, delivery.message)
            self.redraw(entry.channel, delivery.card)
        else:
            async with self._strikes[entry.channel]:
                with suppress(*UNSENT):
                    await self._pace.edit(entry.channel, delivery.message, replies.struck(entry))


async def _persistently(attempt: Callable[[], Awaitable[T]]) -> T:
    """For as long as an outage lasts."""
    pause = _FIRST_PAUSE
    while True:
        with suppress(*UNSENT, *DATABASE_FAILED):
            return await attempt()
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
