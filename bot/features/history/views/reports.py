"""The worker's jobs that go through the journal."""

from contextlib import closing

from sqlalchemy import URL

from bot.features.history.views import log, statistics
from bot.store import history
from bot.ui.message import Message


def write_log(url: URL, table: int, reader: log.Reader) -> Message:
    with closing(history.newest_first(url, table)) as entries:
        return log.log(entries, reader, history.MAX_ENTRIES)


def count_dice(url: URL, table: int) -> Message:
    with closing(history.newest_first(url, table)) as entries:
        return statistics.statistics(entries, history.MAX_ENTRIES)
