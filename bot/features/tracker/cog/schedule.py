"""When a tracker is brought up to date: after the reply, and once for a burst of changes."""

import asyncio
import logging
from dataclasses import dataclass, field
from typing import Any

import discord
from discord.ext import commands

from bot.core.outcome import Outcome
from bot.features.tracker.cog.refresh import Refresh
from bot.store import trackers
from bot.ui.interactions.client import Client, Interaction, Service
from bot.ui.interactions.failures import DATABASE_FAILED, UNSENT

log = logging.getLogger(__name__)

# In units of the delay. After the last, the next change or the next start tries again.
_RETRIES = (2, 5, 10, 20, 30, *[60] * 10)
_CATCHING_UP = 20  # trackers in one delay; with two requests each, that leaves room for play


@dataclass
class _Backlog:
    is_due: bool = True
    is_admitted: bool = False  # the bot has just been let into the channel
    interaction: Interaction | None = None  # the latest in that channel
    replies: set[asyncio.Task[Any]] = field(default_factory=set)  # still on their way


class Trackers(Service):
    def __init__(self, bot: Client) -> None:
        super().__init__(bot)
        self.busy: dict[int, _Backlog] = {}  # by channel, until a delay has passed without change

    async def cog_load(self) -> None:
        self.bot.spawn(self.catch_up(), awaited=False)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """A private thread is closed to the bot until somebody mentions it there."""
        if thread.is_private():
            self.bot.pace.forget_refusals(thread.id)
            self.admit(thread.id)

    def follow(self, outcome: Outcome, interaction: Interaction) -> None:
        """To be called by the task that goes on to send the reply."""
        reply = asyncio.current_task()
        assert reply
        for channel in outcome.scenes:
            self.touch(channel)
            if channel == interaction.channel_id:
                backlog = self.busy[channel]
                backlog.interaction = interaction
                backlog.replies.add(reply)
                reply.add_done_callback(backlog.replies.discard)

    def touch(self, channel: int) -> None:
        """The fight in that channel may have changed."""
        if channel in self.busy:
            self.busy[channel].is_due = True
        else:
            self.busy[channel] = _Backlog()
            self.bot.spawn(self._keep_up(channel))

    def admit(self, channel: int) -> None:
        """What was refused there is worth another try."""
        self.touch(channel)
        self.busy[channel].is_admitted = True

    async def catch_up(self) -> None:
        """With what an earlier run did not get to show. Tables that play now don't wait for it."""
        async with self.bot.database.reading() as connection:
            channels = await trackers.channels(connection)
        for channel, guild in channels:
            if self.bot.serves(guild) and await Refresh.if_due(self.bot, channel):
                self.touch(channel)
                await asyncio.sleep(self.bot.tracker_delay / _CATCHING_UP)
                while self.bot.pace.is_full:
                    await asyncio.sleep(self.bot.tracker_delay)

    async def _keep_up(self, channel: int) -> None:
        backlog, retries = self.busy[channel], iter(_RETRIES)
        try:
            while backlog.is_due:
                backlog.is_due, pause = False, 1
                try:
                    await self._refresh(channel, backlog)
                    retries = iter(_RETRIES)
                except (*UNSENT, *DATABASE_FAILED) as error:
                    log.warning("The tracker in channel %s is behind: %s", channel, error)
                    if later := next(retries, None):
                        backlog.is_due, pause = True, later
                await asyncio.sleep(pause * self.bot.tracker_delay)
        finally:
            del self.busy[channel]

    async def _refresh(self, channel: int, backlog: _Backlog) -> None:
        is_admitted, backlog.is_admitted = backlog.is_admitted, False
        if refresh := await Refresh.if_due(self.bot, channel, is_admitted):
            interaction = backlog.interaction
            if backlog.replies:  # after the loading, so that none of what it shows is ahead of them
                await asyncio.wait(backlog.replies)
            await refresh.run(interaction)


COG = Trackers
