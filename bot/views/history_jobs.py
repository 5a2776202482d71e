"""The worker's jobs that go through the journal."""

from contextlib import closing

from sqlalchemy import URL

from bot.store import history
from bot.views import log, privacy, statistics
from bot.views.game_view import game_views
from bot.views.message import Message

game_views()  # with the lines come the types of all events, which reading the journal needs


def write_log(url: URL, table: int, reader: log.Reader) -> Message:
    with closing(history.newest_first(url, table)) as entries:
        return log.log(entries, reader, history.MAX_ENTRIES)


def count_dice(url: URL, table: int) -> Message:
    with closing(history.newest_first(url, table)) as entries:
        return statistics.statistics(entries, history.MAX_ENTRIES)


def export(url: URL, user: int, largest: int) -> Message:
    with closing(history.about(url, user)) as entries:
        return privacy.exported(history.holdings(url, user), entries, largest)
