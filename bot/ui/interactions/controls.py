"""Buttons, menus and forms. Their ids carry all their state, so they outlive a restart."""

import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import Any, Self, TypeVar

import discord

from bot.core import unposted
from bot.core.reasons import ActionReason
from bot.ui.interactions.calls import run
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.responder import Answer, respond
from bot.ui.message import PREFIX, UNIQUE
from bot.ui.replies import belated, cancelled, done
from rules.refusal import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

HANDLERS: dict[str, tuple[Callable[..., Awaitable[None]], str]] = {}


def on(verb: str, command: str = "") -> Callable[[Handler], Handler]:
    """The function gets the interaction, the ids, and then what was chosen or typed, all as text.

    `command` is how the log and `/zurueck` name the click.
    """

    def register(handler: Handler) -> Handler:
        HANDLERS[verb] = handler, command
        return handler

    return register


async def dispatch(interaction: Interaction) -> None:
    data: Mapping[str, Any] = interaction.data or {}
    _, verb, *ids = data["custom_id"].split(":")
    if ids and ids[-1].startswith(UNIQUE):
        del ids[-1]
    handler, interaction.extras["command"] = HANDLERS.get(verb, (_outdated, ""))
    await handler(interaction, *ids, *data.get("values", ()), *_typed(data))


def _typed(part: Mapping[str, Any]) -> Iterator[str]:
    if "value" in part:
        yield part["value"] or ""
    for inner in [*part.get("components", ()), *filter(None, [part.get("component")])]:
        yield from _typed(inner)


async def _outdated(interaction: Interaction, *_: str) -> None:
    async def work() -> Answer:
        raise Refusal(ActionReason.STALE_BUTTON)

    await respond(interaction, work)


@on("abbrechen")
async def _cancel(interaction: Interaction) -> None:
    async def work() -> Answer:
        return cancelled()

    await respond(interaction, work)


@on("nachreichen")
async def _show_unposted(interaction: Interaction, ticket: str) -> None:
    async def work() -> Answer:
        if not (message := belated(*await run(interaction, unposted.result(int(ticket))))):
            raise Refusal(ActionReason.STALE_BUTTON)
        message.ticket = int(ticket)
        return [done(), message]

    await respond(interaction, work, private=True)


class Control(discord.ui.DynamicItem[discord.ui.Item[Any]], template=f"{PREFIX}:.+"):
    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await dispatch(interaction)
