"""What a scene is: an async function in `scenes/` that plays in a room and returns a `Shot`."""

import inspect
import tempfile
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from random import Random
from unittest.mock import patch

from simcord import Env

from bot.store.migrate import upgrade
from rules.dice import rollers
from tests.bot.table import Person, Reply, Room, new_bot, release
from tests.databases import aside


@dataclass
class Shot:
    """The end of the channel, as that person sees it."""

    viewer: Person
    height: int = 844  # a phone's screen
    form: Reply | None = None  # the reply that opened one


def scenes():
    """By name: `first_blow` in `scenes/fight.py` is `fight-first-blow`."""
    found = {}
    for file in iter_modules([str(Path(__file__).with_name("scenes"))]):
        module = import_module(f"tests.pictures.scenes.{file.name}")
        for name, scene in inspect.getmembers(module, inspect.iscoroutinefunction):
            if scene.__module__ == module.__name__ and not name.startswith("_"):
                found[f"{file.name}-{name}".replace("_", "-")] = scene
    return found


def same_dice():
    return patch.object(rollers, "_SYSTEM", Random(1))


@asynccontextmanager
async def empty_room():
    with tempfile.TemporaryDirectory() as folder, same_dice():
        aside(upgrade, url := f"sqlite:///{folder}/scene.db")
        env = Env(new_bot(url), shard_count=1, settle_timeout=60)
        env.backend.bot_user.name = "kampfrunde"
        await env.start()
        try:
            await env.bot.tree.sync()
            room = Room(env, url)
            await env.settle()
            yield room
            env.raise_errors()
        finally:
            bot = env.bot
            await env.shutdown()
            await release(bot)
