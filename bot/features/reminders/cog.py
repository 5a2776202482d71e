"""One scheduler for all tables. It keeps only when to look; the database says who is late."""

import asyncio
import logging
import math
import secrets
import time

import discord

from bot.core.outcome import Caller, Outcome
from bot.features.reminders.actions import late, waits
from bot.features.reminders.controls import StandIn
from bot.store import loading
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Client, Interaction, Service
from bot.ui.interactions.controls import on
from bot.ui.interactions.failures import UNSENT
from bot.ui.replies import for_channel

log = logging.getLogger(__name__)

_TICK = 60  # seconds


class Reminders(Service):
    def __init__(self, bot: Client) -> None:
        super().__init__(bot)
        self.looks: dict[tuple[int, int], float] = {}  # by channel and server
        self._has_caught_up = False

    async def cog_load(self) -> None:
        self.bot.spawn(self._keep_watch(), awaited=False)

    def follow(self, outcome: Outcome, interaction: Interaction) -> None:
        """The next tick looks, once for all changes until then."""
        world = outcome.world
        for channel in outcome.scenes:
            site = world.sites.get(channel)
            if site and (table := world.tables.get(site.table)) and table.settings.remind_hours:
                self._look_at((channel, site.guild), 0)

    def _look_at(self, place: tuple[int, int], when: float) -> None:
        self.looks[place] = min(when, self.looks.get(place, math.inf))

    async def _keep_watch(self) -> None:
        while True:
            try:
                await self.make_round(int(time.time()))
            except Exception:
                log.exception("Reminders could not be read, and are tried again")
            await asyncio.sleep(_TICK)

    async def make_round(self, now: int) -> None:
        if not self._has_caught_up:
            async with self.bot.background_line, self.bot.database.reading() as connection:
                places = await waits.channels(connection)
            self.looks |= {place: 0 for place in places if self.bot.serves(place[1])}
            self._has_caught_up = True
        for place in [place for place, when in self.looks.items() if when <= now]:
            del self.looks[place]
            try:
                async with self.bot.background_line:
                    due = await self._remind(*place, now)
            except Exception:
                log.exception("The reminder in channel %s failed, and is tried again", place[0])
                due = now + 10 * _TICK
            if due is not None:
                self._look_at(place, due)

    async def _remind(self, channel: int, guild: int, now: int) -> int | None:
        """If it is time. Gives when the next one is due."""
        database = self.bot.database
        async with database.reading() as connection:
            home = await loading.home_of(connection, channel)
        caller = self._as_caller(guild, channel, None if home == channel else home)
        due = await late.next_due()(database, caller)
        if due is None or due > now:
            return due
        self.bot.spawn(self._post(channel, await late.remind(now)(database, caller)))
        return await late.next_due()(database, caller)

    def _as_caller(self, guild: int, channel: int, parent: int | None) -> Caller:
        """No interaction gives this entry its id, so it gets one of the same make."""
        assert self.bot.user
        ticket = discord.utils.time_snowflake(discord.utils.utcnow()) + secrets.randbits(22)
        user = self.bot.user
        return Caller(ticket, user.id, user.name, guild, channel, parent, command="Erinnerung")

    async def _post(self, channel: int, outcome: Outcome) -> None:
        """What does not arrive is the outbox's to post later, like any result."""
        if message := for_channel(outcome):
            try:
                sent = await self.bot.pace.send(channel, message, nonce=str(outcome.ticket))
            except UNSENT:
                self.bot.outbox.send_later(outcome.ticket)
            else:
                self.bot.outbox.arrived(outcome.ticket, sent)


@on(StandIn, "/kampf weiter")
async def _stand_in(interaction: Interaction, click: StandIn) -> None:
    await perform(interaction, late.stand_in(click.reminder))


COG = Reminders
