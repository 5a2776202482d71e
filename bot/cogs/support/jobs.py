"""The worker's jobs. Only the worker calls the loaders, so the bot never holds their libraries."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from bot.worker import Call, Job

if TYPE_CHECKING:  # the worker imports this module too, and needs none of these for a chart
    from sqlalchemy import URL

    from bot.actions.orders import Odds
    from bot.cogs.support.responder import Interaction
    from bot.importers.sheets import Reading
    from bot.views.log import Reader
    from bot.views.message import Message
    from bot.views.odds_jobs import Report
    from rules.forecast.fights import Setup
    from rules.ruleset.editing import TableRules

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


def _chance() -> Callable[[Odds], Report]:
    from bot.views.odds_jobs import chance

    return chance


def _forecast() -> Callable[[Setup], Report]:
    from bot.views.odds_jobs import forecast

    return forecast


def _write_log() -> Callable[[URL, int, Reader], Message]:
    from bot.views.history_jobs import write_log

    return write_log


def _count_dice() -> Callable[[URL, int], Message]:
    from bot.views.history_jobs import count_dice

    return count_dice


def _export() -> Callable[[URL, int, int], Message]:
    from bot.views.history_jobs import export

    return export


def _read_figures() -> Callable[[bytes, str, TableRules | None], Reading]:
    from bot.importers.files import read

    return read


def _read_rules() -> Callable[[bytes, TableRules | None], TableRules]:
    from bot.importers.rule_files import read

    return read


chance = Job(_chance, "quick")
forecast = Job(_forecast)
write_log = Job(_write_log)
count_dice = Job(_count_dice)
export = Job(_export)
read_figures = Job(_read_figures)
read_rules = Job(_read_rules)
