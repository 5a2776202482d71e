"""A start at which many trackers are behind, while one table plays on."""

import re
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.bench.rig import Table
from tests.process.host import Host, until
from tests.standin import FakeDiscord

TRACKERS = 1500
_KEYED = ("tables", "figures", "journal")  # whose rows have an id of their own


async def measure(trackers=TRACKERS):
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord() as fake:
            host = Host(fake, Path(folder))
            channels = await leave_behind(host, trackers)
            async with host.running(wait=False) as bot:
                await until(lambda: edited(fake), 60)
                start = time.perf_counter()
                await until(fake.connected.is_set)
                await Table(fake, channels[0]).send("/kampf weiter")
                await until(lambda: channels[0].id in edited(fake))
                ahead = edited(fake).index(channels[0].id)
                for channel in reversed(channels[1:]):
                    await until(lambda c=channel: fake.history(c)[0]["edited_timestamp"])
                seconds = time.perf_counter() - start
            assert "Traceback" not in bot.log, bot.log
    return [
        (
            f"A start with {trackers:,} stale trackers",
            f"{fake.limits.exceeded['global']} global 429, all shown after {seconds:.0f} s",
            "no global 429",
        ),
        ("The last of them, once its table plays", f"shown as number {ahead + 1}", "none"),
    ]


def edited(fake):
    """The channels, in the order in which their trackers were."""
    edits = [r for r in fake.requests if r.method == "PATCH" and r.status == 200]
    return [int(r.path.split("/")[2]) for r in edits if r.path.startswith("/channels/")]


async def leave_behind(host, count):
    """Channels with a fight whose tracker is stale, the longest unplayed first.

    The real bot plays in the first, and the others are copies of its rows.
    """
    fake = host.fake
    async with host.running():
        await Table(fake).lay(figures=5)
        await until(lambda: host.sql("SELECT 1 FROM trackers WHERE pinned"))
    channels = [fake.channel, *(fake.add_channel("tisch") for _ in range(count - 1))]
    (tracker,) = [message for message in fake.history() if message["pinned"]]
    with closing(sqlite3.connect(host.file)) as database, database:
        database.execute("UPDATE trackers SET shown = 'something else'")
        database.row_factory = sqlite3.Row
        models = {
            name: database.execute(f"SELECT * FROM {name}").fetchall()
            for name in ("tables", "scenes", "figures", "trackers")
        }
        models["journal"] = database.execute("SELECT * FROM journal LIMIT 1").fetchall()
        for channel in channels[1:]:
            message = fake.snowflake()
            fake.messages[message] = tracker | {"id": str(message), "channel_id": str(channel.id)}
            ids = {row["id"]: fake.snowflake() for name in _KEYED for row in models[name]}
            _copy(
                database, models, ids | {fake.channel.id: channel.id, int(tracker["id"]): message}
            )
    return channels


def _copy(database, models, ids):
    for name, rows in models.items():
        for row in rows:
            values = [None if key == "seq" else _renamed(row[key], ids) for key in row.keys()]  # noqa: SIM118
            database.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", values)


def _renamed(value, ids):
    if isinstance(value, str):
        return re.sub(r"\d+", lambda number: str(_renamed(int(number[0]), ids)), value)
    return ids.get(value, value)
