"""Runs the bot, from its login to a stop that finishes what has begun."""

import asyncio
import gc
import signal
from contextlib import suppress

from bot.client import Bot
from bot.hosting.backups import Backups
from bot.hosting.console import say
from bot.hosting.errors import database_errors, talking_to_discord
from bot.hosting.registration import invite_link, learn_ids, register_if_changed
from bot.settings import Settings
from bot.store.engine import Database
from bot.ui import terminal

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


async def serve(settings: Settings, token: str) -> None:
    database = Database(settings.database, erasure_list=Backups(settings).erasure_list)
    bot = Bot(
        database,
        flood_limit=settings.flood_limit,
        shard_ids=settings.shard_ids,
        shard_count=settings.shard_count,
    )
    async with database, bot:
        await _until_stopped(bot, asyncio.create_task(_run(bot, database, settings, token)))
    say(terminal.STOPPED)


async def _until_stopped(bot: Bot, running: asyncio.Task[None]) -> None:
    stop = asyncio.create_task(_stop_signal())
    try:
        await asyncio.wait([running, stop], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            return running.result()
        say(terminal.STOPPING)
        running.cancel()
        await bot.close()
    finally:
        stop.cancel()


async def _stop_signal() -> None:
    """Waits for a stop signal. A second one then ends the process at once."""
    loop, received = asyncio.get_running_loop(), asyncio.Event()
    for number in _SIGNALS:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(received.set))
    try:
        while not received.is_set():
            # On Windows, a signal does not wake the event loop that PostgreSQL needs.
            with suppress(TimeoutError):
                await asyncio.wait_for(received.wait(), 1)
    finally:
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_DFL)


async def _run(bot: Bot, database: Database, settings: Settings, token: str) -> None:
    with database_errors(settings.database), talking_to_discord():
        await bot.login(token)
        assert bot.user and bot.application_id
        if settings.leads:
            await register_if_changed(bot.tree, database)
        await learn_ids(bot.tree)
        _calm_the_collector()
        say(terminal.INVITE.format(name=bot.user.name, link=invite_link(bot.application_id)))
        beside = [asyncio.create_task(_announce(bot))]
        if settings.leads:
            beside.append(asyncio.create_task(Backups(settings).keep_making_daily()))
        try:
            await bot.connect()
        finally:
            for task in beside:
                task.cancel()


def _calm_the_collector() -> None:
    """By default, the garbage collector interrupts each tap, and at times searches all code."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


async def _announce(bot: Bot) -> None:
    await bot.wait_for("shard_connect")
    say(terminal.READY)
