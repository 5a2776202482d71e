"""Keeps a channel's cards in order: one step at a time, and buttons only on the newest."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import journal, loading
from bot.store.engine import Database
from bot.store.journal import Delivery
from bot.ui.interactions.pace import DATABASE_FAILED, UNSENT, Pace
from bot.ui.message import Message
from bot.ui.telling import cards
from bot.ui.telling.story import Part

# The bot cannot see what people write, so after a pause it assumes that a card has scrolled away.
_BURIED_AFTER = 15 * 60  # seconds
_REACH = 3 * cards.MAX_PARTS + 100  # So many results cover a card and the start of the next.


@dataclass
class CardHistory:
    connection: AsyncConnection
    channel: int
    unrecorded: Mapping[int, Delivery]  # These were copied, by ticket, before the reading began.
    lowest: int  # This is the bot's last public reply that is no card of a fight, or 0.

    async def newest(self) -> int | None:
        stored = await journal.newest_card(self.connection, self.channel)
        recent = [one.message for one in self.unrecorded.values() if one.card]
        return max(filter(None, [stored, *recent]), default=None)

    async def open_parts(self, card: int, interaction: int) -> list[Part]:
        """Returns the card's parts if it is the last result and still in sight, or else none."""
        since = await self._since(card)
        if self.lowest > card or any(entry.message != card for entry in since):
            return []
        last = discord.utils.snowflake_time(max((entry.id for entry in since), default=0))
        if (discord.utils.snowflake_time(interaction) - last).total_seconds() > _BURIED_AFTER:
            return []
        return [_part(entry, card) for entry in since if entry.card]

    async def left_behind(self, card: int) -> Message | None:
        since = await self._since(card)
        if not (entries := [one for one in since if one.card and card in (one.card, one.message)]):
            return None
        world = await loading.world(self.connection, self.channel, entries[0].parent)
        message = cards.card([_part(entry, card) for entry in entries], world)
        return message if message.text else None

    async def _since(self, card: int) -> list[journal.Entry]:
        recent = {t: one for t, one in self.unrecorded.items() if (one.message or 0) >= card}
        found = await journal.since(self.connection, self.channel, card, _REACH, list(recent))
        return [_posted(one, recent[one.id]) if one.id in recent else one for one in found]


def _posted(entry: journal.Entry, delivery: Delivery) -> journal.Entry:
    return replace(entry, message=delivery.message, card=delivery.card)


def _part(entry: journal.Entry, card: int) -> Part:
    part = Part(entry.id, entry.user, entry.events, entry.status == "undone")
    return part if entry.card == entry.message else cards.halves(part)[card == entry.message]


_REMEMBERED = 30  # So many edits of cards are remembered.
_BACKLOG = 10  # At most so many cards of a channel wait to lose their buttons.


class ChannelLock(asyncio.Lock):
    """A reply holds this from reading a channel's cards until its step is among them."""

    def __init__(self) -> None:
        super().__init__()
        self.steps = 0  # A slow reply sees by this count that a newer one has passed it.
        self.outdated: set[int] = set()  # These cards wait to be redrawn.
        self.redrawing = asyncio.Lock()  # Redraws go one by one, to leave the tracker its turns.
        self.posting, self.striking = asyncio.Lock(), asyncio.Lock()  # The outbox keeps its order.


class CardOrder:
    def __init__(
        self,
        database: Database,
        pace: Pace,
        spawn: Callable[[Coroutine[Any, Any, None]], None],
        unrecorded: Mapping[int, Delivery],
    ) -> None:
        self._database, self._pace, self._spawn = database, pace, spawn
        self._unrecorded = unrecorded
        self._locks: WeakValueDictionary[int, ChannelLock] = WeakValueDictionary()
        self.lowest: dict[int, int] = {}  # The journal knows nothing of replies that only read.
        self._drawn: deque[tuple[int, Message]] = deque(maxlen=_REMEMBERED)
        self._reading = asyncio.Lock()  # In a rush, this makes tidying up yield to commands.

    def lock(self, channel: int) -> ChannelLock:
        return self._locks.setdefault(channel, ChannelLock())

    @asynccontextmanager
    async def history(self, channel: int) -> AsyncIterator[CardHistory]:
        unrecorded = {t: one for t, one in self._unrecorded.items() if one.channel == channel}
        async with self._database.reading() as connection:
            yield CardHistory(connection, channel, unrecorded, self.lowest.get(channel, 0))

    async def leave_newest(self, channel: int, new: int) -> None:
        """Takes the buttons off the newest card. Call this before the new card is recorded."""
        if len(self.lock(channel).outdated) < _BACKLOG:
            with suppress(*DATABASE_FAILED):
                async with self.history(channel) as history:
                    if (before := await history.newest()) and before != new:
                        self.redraw(channel, before)

    def redraw(self, channel: int, card: int) -> None:
        """Redraws an old card without its prompt. If that fails, its buttons are merely stale."""
        lock = self.lock(channel)
        if card not in lock.outdated:
            lock.outdated.add(card)
            self._spawn(self._redraw(lock, channel, card))

    async def _redraw(self, lock: ChannelLock, channel: int, card: int) -> None:
        async with lock.redrawing:
            async with lock:  # The reply that outdates the card goes first.
                lock.outdated.discard(card)
            with suppress(*UNSENT, *DATABASE_FAILED):
                async with self._reading, self.history(channel) as history:
                    message = await history.left_behind(card)
                if message:
                    self.draws(card, message)
                    await self._pace.edit(channel, card, message)

    def draws(self, card: int, message: Message) -> None:
        self._drawn.append((card, message))

    def lately_drawn(self, card: int) -> dict[str, Any] | None:
        """Returns the card's latest drawing, since a tap brings a copy that may be outdated."""
        found = (message.parts() for key, message in reversed(self._drawn) if key == card)
        parts = next(found, None)
        return parts and {name: parts[name] for name in ("view", "allowed_mentions")}
