"""The resident memory of the bot's process, without the worker. It reads Linux's /proc."""

import re
from functools import partial
from pathlib import Path

from tests.bench.rig import COMMANDS, Table, baseline, forget, running, time_baseline

_BATCH = 200


def _megabytes(bot):
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


async def _play(fake, commands, count):
    for _ in range(count // _BATCH):
        for _ in range(_BATCH // len(commands)):
            for command in commands:
                await command()
        forget(fake)


async def measure(warm_up=2_000, long_run=10_000):
    async with baseline() as (fake, bot, _):
        await _play(fake, [partial(time_baseline, fake)], warm_up)
        base = _megabytes(bot)
    async with running() as (fake, bot, _):
        table = await Table(fake).lay()
        commands = [partial(table.send, name) for name in COMMANDS]
        await _play(fake, commands, warm_up)
        warm = _megabytes(bot)
        await _play(fake, commands, long_run)
        late = _megabytes(bot)
    return [
        (
            f"Memory after {warm_up:,} commands",
            f"{warm / base:.2f} × ({warm:.0f} MiB)",
            "1.5 × baseline",
        ),
        (f"Memory after {long_run:,} more", f"{late / warm:.2f} × that ({late:.0f} MiB)", "flat"),
    ]
