"""Many tables at once: a burst from 200 channels, and the most that one process keeps up with."""

import asyncio
import time
from functools import partial

from tests.bench.rig import COMMANDS, FIGHT, Table, forget, running
from tests.standin.limits import EXEMPT
from tests.standin.model import EPHEMERAL

# The bot pauses for up to a second at its limit, so only a longer silence means that it is done.
_SILENCE = 1.5


async def measure(channels=200, bursts=3):
    async with running(prepare=partial(_servers, count=channels)) as (fake, _, _):
        tables = [
            await Table(fake, channel, fake.add_user("leitung")).lay()
            for channel in [*fake.channels.values()][-channels:]
        ]
        answers, results, spent = [], [], 0
        await fake.settle(_SILENCE, timeout=60)
        for _ in range(bursts):
            for command in FIGHT:
                forget(fake)
                start = time.perf_counter()
                replies = await asyncio.gather(*(_send(table, command) for table in tables))
                answers += [reply.latency for reply in replies]
                await fake.settle(_SILENCE, timeout=60)
                spent += fake.requests[-1].time - start
                results.append(_last_result(fake, replies) - start)
    last = f"last answer after {max(answers):.2f} s, last result after {max(results):.2f} s"
    rate = len(answers) / spent
    return [
        (f"{channels} channels send a fight's command at once", last, "answered within 3 s"),
        ("Such commands, their trackers included", f"{rate:.0f} per second", "none"),
    ]


def _send(table, command):
    """Its first answer may be a private placeholder, with the result still to come."""
    return table.do(command[1:], COMMANDS[command])


def _last_result(fake, replies):
    """A result is an answer to the command or a new message; what else is sent edits a tracker."""
    public = (message for message in fake.messages.values() if not message["flags"] & EPHEMERAL)
    newest = {int(message["channel_id"]): int(message["id"]) for message in public}
    assert all(newest[reply.channel.id] > reply.id for reply in replies), "a result is missing"
    return max(r.time for r in fake.requests if r.method == "POST" or r.path.startswith(EXEMPT))


async def _servers(fake, folder, count):
    for _ in range(count):
        fake.add_channel("tisch", guild_id=fake.add_guild("server"))
