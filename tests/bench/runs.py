"""A run of twelve Gegner on one tap: its time, and what it asks of the channel."""

import asyncio
import statistics

from tests.bench.rig import Table, baseline, next_move, running, time_baseline

_TAP = "12 Gegner handeln"
_REST = 0.1  # seconds, after which all of a tap's messages are there
# In a longer fight, fumbles break so many clubs that a run no longer has twelve attacks.
_TAPS_IN_A_FIGHT = 15


async def measure(runs=60):
    """The players have a standing defence, so that the tap plays all twelve and their answers."""
    async with baseline() as (base, _, _), running() as (fake, _, _):
        await _fight(fake, base)  # This one warms up.
        samples = []
        while len(samples) < runs:
            samples += await _fight(fake, base)
    usual, first, last, answers, others = zip(*samples, strict=True)

    def ratio(times):
        time = statistics.median(times)
        return f"{time / statistics.median(usual):.2f} × ({time * 1000:.1f} ms)"

    asked = (
        f"at most {max(answers)} as answers to the tap and {max(others)} to the channel; "
        f"{fake.limits.exceeded['channel']} answers of 429"
    )
    return [
        ("A run of twelve Gegner, until its last message", ratio(last), "3 × baseline"),
        ("The same, until the first answer to the tap", ratio(first), "none"),
        ("Its requests", asked, "5 to the channel, and no 429"),
    ]


async def _fight(fake, base):
    table = Table(fake, fake.add_channel("tisch"))
    await table.lay(16, tempo="zuegig", standing_defence=True)
    reply, samples = table.started, []
    for _ in range(_TAPS_IN_A_FIGHT):
        move = await next_move(reply)
        if move.label != _TAP:
            reply = await table.tap(move)
            continue
        await fake.settle(_REST)
        usual = statistics.median([await _at_rest(base) for _ in range(5)])
        fake.requests.clear()
        reply = await table.tap(move)
        is_whole = (await next_move(reply)).verb == "angriff"  # else it waits for the GM
        await fake.settle(_REST)
        if is_whole:
            samples.append((usual, reply.latency, *_requests(fake, reply)))
    return samples


async def _at_rest(base):
    await asyncio.sleep(0.005)
    return await time_baseline(base)


def _requests(fake, reply):
    """When the last answer to the tap came, how many there were, and how many requests beside."""
    answers = [r for r in fake.requests if reply.payload["token"] in r.path]
    others = [r for r in fake.requests if f"/channels/{reply.channel.id}/" in r.path]
    return answers[-1].time - reply.sent_at, len(answers), len(others)
