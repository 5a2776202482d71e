"""Many tables at once: a burst from 200 channels, and the most that one process keeps up with."""

import asyncio
import time
from functools import partial

from tests.bench.rig import FIGHT, Table, forget, running

_SILENCE = 0.5  # seconds, after which the bot counts as done


async def measure(channels=200, bursts=3):
    async with running(prepare=partial(_servers, count=channels)) as (fake, _, _):
        tables = [
            await Table(fake, channel, fake.add_user("leitung")).lay()
            for channel in [*fake.channels.values()][-channels:]
        ]
        answers, results, spent = [], [], 0
        for _ in range(bursts):
            for command in FIGHT:
                await fake.settle(quiet=1.5)  # the trackers have caught up
                forget(fake)
                start = time.perf_counter()
                replies = await asyncio.gather(*(table.send(command) for table in tables))
                results.append(time.perf_counter() - start)
                answers += [reply.latency for reply in replies]
                await fake.settle(quiet=_SILENCE)
                spent += time.perf_counter() - start - _SILENCE
    last = f"last answer after {max(answers):.2f} s, last result after {max(results):.2f} s"
    rate = len(answers) / spent
    return [
        (f"{channels} channels send a fight's command at once", last, "answered within 3 s"),
        ("Such commands, their trackers included", f"{rate:.0f} per second", "none"),
    ]


async def _servers(fake, folder, count):
    for _ in range(count):
        fake.add_channel("tisch", guild_id=fake.add_guild("server"))
