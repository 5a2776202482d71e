"""Passes a tap, a choice or a form to its handler."""

from collections.abc import Iterator, Mapping
from typing import Any

import discord
from msgspec import ValidationError

from bot.core import running
from bot.core.reasons import ActionReason, require_fresh
from bot.ui.interactions.calls import run
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.responder import Answer, answering
from bot.ui.interactions.routes import Routes
from bot.ui.message import PREFIX, UNIQUE, Cancel, ShowUnposted
from bot.ui.offers import WITH, Pick
from bot.ui.telling.replies import belated, cancelled, done
from rules.refusal import Refusal

routes = Routes()


async def dispatch(interaction: Interaction) -> None:
    data: Mapping[str, Any] = interaction.data or {}
    key, values = data["custom_id"], data.get("values", ())
    if values and key.split(":")[1] == Pick.verb():
        key, *values = values[0].split(WITH, 1)
    verb, *ids = key.removeprefix(f"{PREFIX}:").split(":")
    if interaction.type is discord.InteractionType.modal_submit:
        ids = [part for part in ids if not part.startswith(UNIQUE)]
    try:
        handler, interaction.extras["command"], control = interaction.client.routes[verb]
        click = control.read(ids)
    except (KeyError, ValidationError):
        await _outdated(interaction)
    else:
        await handler(interaction, click, *values, *_typed(data))


def _typed(part: Mapping[str, Any]) -> Iterator[str]:
    if "value" in part:
        yield part["value"] or ""
    elif part.get("type") == discord.ComponentType.select.value:
        yield ",".join(part.get("values") or ())
    for inner in [*part.get("components", ()), *filter(None, [part.get("component")])]:
        yield from _typed(inner)


@answering()
async def _outdated(interaction: Interaction) -> Answer:
    raise Refusal(ActionReason.STALE_BUTTON)


@routes.on(Cancel)
@answering()
async def _cancel(interaction: Interaction, click: Cancel) -> Answer:
    return cancelled()


@routes.on(ShowUnposted)
@answering(private=True)
async def _show_unposted(interaction: Interaction, click: ShowUnposted) -> Answer:
    message = require_fresh(belated(*await run(interaction, running.result(click.ticket))))
    message.ticket = click.ticket
    return [done(), message]
