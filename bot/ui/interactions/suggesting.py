"""Autocomplete: a query's names, narrowed down to what has been typed."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from discord.app_commands import Choice

from bot.core.running import Job
from bot.ui.interactions.calls import run
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.failures import DATABASE_FAILED
from bot.ui.interactions.responder import PATIENCE
from rules.names import fold, near
from rules.refusal import Refusal

Suggester: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

_MOST, _LONGEST = 25, 100


def suggest(
    source: Callable[..., Job[list[str]]], *more: object, several: bool = False, free: bool = False
) -> Suggester:
    """`several` completes the last of a list with commas. `free` allows any text.

    Enter may take the first suggestion, so that one must mean what was typed.
    """

    async def choices(interaction: Interaction, typed: str) -> list[Choice[str]]:
        given = {name: str(value) for name, value in interaction.namespace if value}
        try:
            async with asyncio.timeout(PATIENCE):  # suggestions cannot be deferred
                names = await run(interaction, source(given, *more))
        except (Refusal, TimeoutError, *DATABASE_FAILED):
            names = []
        before, comma, last = typed.rpartition(",") if several else ("", "", typed)
        texts = [f"{before}{comma} {name}".strip() for name in _matching(last, names, not free)]
        if free and typed.strip():
            texts.insert(0, typed.strip())
        fitting = [text for text in dict.fromkeys(texts) if len(text) <= _LONGEST]
        return [Choice(name=text, value=text) for text in fitting[:_MOST]]

    return choices


def _matching(typed: str, names: list[str], or_near: bool) -> list[str]:
    key = fold(typed)
    found = [name for name in names if key in fold(name)]
    found.sort(key=lambda name: (fold(name) != key, not fold(name).startswith(key)))
    return found or (near(typed[:_LONGEST], names) if or_near else [])
