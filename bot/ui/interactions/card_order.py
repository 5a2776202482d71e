"""Keeps a channel's cards in order: one step at a time, and buttons only on the newest."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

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
_REMEMBERED = 30  # So many edits of cards are remembered.
_BACKLOG = 10  # At most so many cards of a channel wait to lose their buttons.


class _LastMessage(NamedTuple):
    id: int
    parts: Sequence[Part]
    touched: float

    def is_buried(self) -> bool:
        return time.monotonic() - self.touched > _BURIED_AFTER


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
        self._last: dict[int, _LastMessage] = {}  # The channel that is longest quiet comes first.
        self._drawn: deque[tuple[int, Message]] = deque(maxlen=_REMEMBERED)
        self._reading = asyncio.Lock()  # In a rush, this makes tidying up yield to commands.

    def lock(self, channel: int) -> ChannelLock:
        return self._locks.setdefault(channel, ChannelLock())

    def note(self, channel: int, message: int, parts: Sequence[Part] = ()) -> None:
        """Notes a public message. With parts, it is a card that the next step may go onto."""
        if channel in self._last and self._last[channel].id > message:
            return
        self._last.pop(channel, None)
        self._last[channel] = _LastMessage(message, parts, time.monotonic())
        for buried in [*takewhile(lambda key: self._last[key].is_buried(), self._last)]:
            del self._last[buried]

    def open_parts(self, channel: int, card: int) -> Sequence[Part]:
        """Returns the card's parts if it is known to be last and still in sight, or else none."""
        last = self._last.get(channel)
        return last.parts if last and last.id == card and not last.is_buried() else ()

    async def leave_newest(self, channel: int, new: int) -> None:
        """Takes the buttons off the newest card. Call this before the new card is recorded."""
        if len(self.lock(channel).outdated) < _BACKLOG:
            recent = [one.message for one in self._arrivals(channel).values() if one.card]
            with suppress(*DATABASE_FAILED):
                async with self._database.reading() as connection:
                    stored = await journal.newest_card(connection, channel)
                if (before := max(filter(None, [stored, *recent]), default=new)) != new:
                    self.redraw(channel, before)

    def _arrivals(self, channel: int) -> dict[int, Delivery]:
        """Call this before reading the journal, so that none is missed while it is recorded."""
        return {t: one for t, one in self._unrecorded.items() if one.channel == channel}

    def redraw(self, channel: int, card: int) -> None:
        """Redraws an old card without its prompt. If that fails, its buttons are merely stale."""
        self.note(channel, card)
        lock = self.lock(channel)
        if card not in lock.outdated:
            lock.outdated.add(card)
            self._spawn(self._redraw(lock, channel, card))

    async def _redraw(self, lock: ChannelLock, channel: int, card: int) -> None:
        async with lock.redrawing:
            async with lock:  # The reply that outdates the card goes first.
                lock.outdated.discard(card)
            with suppress(*UNSENT, *DATABASE_FAILED):
                async with self._reading:
                    message = await self._left_behind(channel, card)
                if message:
                    self.draws(card, message)
                    await self._pace.edit(channel, card, message)

    async def _left_behind(self, channel: int, card: int) -> Message | None:
        recent = self._arrivals(channel)
        async with self._database.reading() as connection:
            found = await journal.since(connection, channel, card, _REACH, list(recent))
            since = [_posted(one, recent[one.id]) if one.id in recent else one for one in found]
            entries = [one for one in since if one.card and card in (one.card, one.message)]
            if not entries:
                return None
            world = await loading.world(connection, channel, entries[0].parent)
        message = cards.card([_part(entry, card) for entry in entries], world)
        return message if message.text else None

    def draws(self, card: int, message: Message) -> None:
        self._drawn.append((card, message))

    def lately_drawn(self, card: int) -> dict[str, Any] | None:
        """Returns the card's latest drawing, since a tap brings a copy that may be outdated."""
        found = (message.parts() for key, message in reversed(self._drawn) if key == card)
        parts = next(found, None)
        return parts and {name: parts[name] for name in ("view", "allowed_mentions")}


def _posted(entry: journal.Entry, delivery: Delivery) -> journal.Entry:
    return replace(entry, message=delivery.message, card=delivery.card)


def _part(entry: journal.Entry, card: int) -> Part:
    part = Part(entry.id, entry.user, entry.events, entry.status == "undone")
    return part if entry.card == entry.message else cards.halves(part)[card == entry.message]
