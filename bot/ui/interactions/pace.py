"""Sends every request to a channel within Discord's limits, each channel by itself.

Answers to interactions don't come here, because Discord does not count them.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import aiohttp
import discord
from sqlalchemy import exc

from bot.ui.message import Message

UNSENT = (discord.HTTPException, aiohttp.ClientError, OSError)
DATABASE_FAILED = (exc.DBAPIError, exc.TimeoutError)

T = TypeVar("T")

NO_ACCESS, NO_PERMISSION = 50001, 50013

_PER_SECOND = 45  # Discord allows 50; the rest is for the login and discord.py's retries.
_PER_CHANNEL, _CHANNEL_SECONDS = 5, 5
_LONGEST_WAY = 1  # After so many seconds a request counts, even without an answer.
_REFUSAL_LASTS = 60  # seconds
# Messages over an hour old take 3 edits in 6 s in a channel. The host's clock may be a little off.
_OLD, _BETWEEN_OLD_EDITS = 55 * 60, 2  # seconds


class Pace:
    def __init__(self, client: discord.Client, second: float = 1, share: float = 1) -> None:
        """`second` scales the limits' periods. `share` is this process's part of the token's."""
        self._client, self._second = client, second
        self._places = asyncio.Semaphore(max(1, int(_PER_SECOND * share)))
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._channel_places: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._old_edits: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._refusals: dict[tuple[int, Hashable], tuple[float, discord.Forbidden]] = {}

    @property
    def is_full(self) -> bool:
        """Returns whether all places are taken, so that what can wait should."""
        return self._places.locked()

    async def call(self, channel: int, request: Callable[[], Awaitable[T]], edits: int = 0) -> T:
        """Makes one request when it is its turn. `edits` is the message that it edits, if any."""
        own = self._channel_places.setdefault(channel, asyncio.Semaphore(_PER_CHANNEL))
        async with self._turn(channel, edits):
            await own.acquire()
            try:
                await self._places.acquire()
            except asyncio.CancelledError:
                own.release()
                raise
            return await self._counted(request, own)

    @asynccontextmanager
    async def _turn(self, channel: int, edits: int) -> AsyncIterator[None]:
        """Lets a channel make one request at a time, so that it cannot crowd out the others.

        Edits of old messages have a slower queue of their own, so that they hold nothing else up.
        """
        if edits and time.time() - discord.utils.snowflake_time(edits).timestamp() > _OLD:
            slow = self._old_edits.setdefault(channel, asyncio.Semaphore())
            await slow.acquire()
            try:
                yield
            finally:
                _release_after(self._second * _BETWEEN_OLD_EDITS, slow)
        else:
            async with self._locks.setdefault(channel, asyncio.Lock()):
                yield

    async def _counted(self, request: Callable[[], Awaitable[T]], own: asyncio.Semaphore) -> T:
        """The periods begin with the answer, since Discord has counted the request by then."""
        loop, is_counted = asyncio.get_running_loop(), False

        def count() -> None:
            nonlocal is_counted
            if not is_counted:
                is_counted = True
                _release_after(self._second, self._places)
                _release_after(self._second * _CHANNEL_SECONDS, own)

        overdue = loop.call_later(self._second * _LONGEST_WAY, count)
        try:
            return await request()
        finally:
            overdue.cancel()
            count()

    async def send(self, channel: int, message: Message, nonce: str | None = None) -> int:
        """Returns the message's id.

        A nonce lets Discord drop the retry of a post that got through.
        """
        target = self._client.get_partial_messageable(channel)
        herald = message.herald()
        parts: dict[str, Any] = (herald or message).parts() | {"nonce": nonce}
        kind = "send", "files" in parts  # Files need a right of their own.
        sent = await self.unless_refused(channel, kind, lambda: target.send(**parts))
        if herald:
            await self.edit(channel, sent.id, message)
        return sent.id

    async def edit(self, channel: int, message_id: int, message: Message) -> None:
        target = self._client.get_partial_messageable(channel).get_partial_message(message_id)
        await self.unless_refused(
            channel, "edit", lambda: target.edit(**message.changes()), message_id
        )

    async def unless_refused(
        self, channel: int, kind: Hashable, request: Callable[[], Awaitable[T]], edits: int = 0
    ) -> T:
        """Skips a kind of request that lately lacked a right, since Discord bans for that."""

        def recall() -> None:
            until, refusal = self._refusals.get((channel, kind), (0, None))
            if refusal and time.monotonic() < until:
                raise refusal.with_traceback(None)

        async def ask() -> T:
            recall()  # A request ahead in the queue may have been refused.
            try:
                return await request()
            except discord.Forbidden as refusal:
                if refusal.code in (NO_ACCESS, NO_PERMISSION):
                    now = time.monotonic()
                    self._refusals = {
                        k: kept for k, kept in self._refusals.items() if kept[0] > now
                    }
                    self._refusals[channel, kind] = now + _REFUSAL_LASTS, refusal
                raise

        recall()
        return await self.call(channel, ask, edits)

    def forget_refusals(self, channel: int) -> None:
        self._refusals = {key: kept for key, kept in self._refusals.items() if key[0] != channel}


def _release_after(seconds: float, places: asyncio.Semaphore) -> None:
    """Sets no timer for 0 seconds, since SimCord would hold it back while a request waits."""
    if seconds:
        asyncio.get_running_loop().call_later(seconds, places.release)
    else:
        places.release()
