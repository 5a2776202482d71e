"""Handing slow work to the worker."""

from typing import TypeVar

from bot.ui.interactions.client import Interaction
from bot.worker import Call

T = TypeVar("T")

_MAX_BYTES = 8 * 2**20


async def in_worker(interaction: Interaction, call: Call[T], limit: float) -> T:
    """On the share of that user and their table, which includes its threads."""
    user = interaction.user.id
    table = _home(interaction) or user
    return await interaction.client.worker.do(call, user=user, table=table, limit=limit)


def largest_file(interaction: Interaction) -> int:
    """A job's file passes through the bot's memory, so a server's higher limit doesn't count."""
    return min(interaction.filesize_limit, _MAX_BYTES)


def _home(interaction: Interaction) -> int | None:
    return getattr(interaction.channel, "parent_id", None) or interaction.channel_id
