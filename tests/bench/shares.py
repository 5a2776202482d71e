"""What one table's heavy work costs another, and the bot's memory. It reads Linux's /proc."""

import asyncio
import re
import statistics
import time
from pathlib import Path

from tests.bench.rig import Table, running
from tests.dumps import sql

EXPORTS = 12
_COPY = """
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
INSERT INTO journal (id, time, guild_id, channel_id, table_id, user_id, status, doc, before, due)
SELECT n, time, guild_id, channel_id, table_id, user_id, status, doc, before, 0
FROM numbers, (SELECT * FROM journal ORDER BY seq DESC LIMIT 1)
"""


async def _answer(fake, command, options=None, **where):
    reply = await fake.slash(command, options, quiet=0, **where)
    async with asyncio.timeout(900):
        while not reply.text or "⏳" in reply.text:
            await asyncio.sleep(0.005)
    return reply


def _megabytes(bot, name):
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(re.search(rf"{name}:\s*(\d+)", status)[1]) / 1024


async def measure(entries=100_000):
    async with running() as (fake, bot, folder):
        table = await Table(fake).lay()
        await table.send("/angriff")
        sql(folder / "kampfrunde.db", _COPY, entries)
        other = {"user": fake.add_user("nachbar"), "channel": fake.add_channel("nebenan")}

        async def chance():
            start = time.perf_counter()
            await _answer(fake, "chance", {"ausdruck": "2W6"}, **other)
            return time.perf_counter() - start

        async def beside(what, command, count=1):
            work, times = asyncio.gather(*(_answer(fake, command) for _ in range(count))), []
            while not work.done():
                times.append(await chance())
            assert any(reply.message["attachments"] for reply in await work)
            usual, worst = statistics.median(times) / alone, max(times) / alone
            return f"/chance beside {what}", f"{usual:.1f} ×, at worst {worst:.1f} ×", "3 × alone"

        # The first calls start the worker and warm it up.
        alone = statistics.median([await chance() for _ in range(25)][10:])
        rows = [await beside("another table's forecast", "kampf prognose")]
        before = _megabytes(bot, "VmRSS")
        what = f"{EXPORTS} exports of {entries:,} entries"
        rows.append(await beside(what, "daten export", EXPORTS))
        grown = _megabytes(bot, "VmHWM") - before
    return [*rows, (f"The bot's peak memory during {what}", f"{grown:.1f} MiB more", "20 MiB")]
