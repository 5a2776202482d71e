"""On the real process, because SimCord's clock stands still while a job runs."""

import asyncio
import os
import signal
import subprocess
from contextlib import contextmanager

from tests.bot.table import FIGHTER, ORC
from tests.standin import KAMPFRUNDE, FakeDiscord, launch

DEFERRED = 5


async def test_a_slow_reply_is_deferred_with_its_own_visibility(database_url, tmp_path):
    async with FakeDiscord() as fake, launch(fake, [KAMPFRUNDE], cwd=tmp_path, warmup=0) as bot:
        await fake.slash("tisch einrichten", {"regeln": "midgard"})
        await fake.slash("figur neu", {"name": "Alrik", "werte": FIGHTER})
        await fake.slash("kampf gegner", {"name": "Ork", "werte": ORC, "anzahl": 20})
        for options, private in (({"ausdruck": "2W6"}, False), ({"ziel": "Ork 1"}, True)):
            # The forecast takes longer than the bot waits before it defers, and so does /chance
            # while its process is stopped.
            await _filled(await fake.slash("chance", options, quiet=0))
            with _stopped(bot):
                started = asyncio.create_task(fake.slash("kampf prognose", quiet=0))
                chance, forecast = await fake.slash("chance", options, quiet=0), await started
            await _filled(forecast)
            await _filled(chance)
            for reply, ephemeral in ((forecast, True), (chance, private)):
                assert (reply.callback_type, reply.ephemeral) == (DEFERRED, ephemeral)
                assert not reply.followups
                assert reply.message["attachments"][0]["filename"] == "diagramm.png"


@contextmanager
def _stopped(bot):
    found = subprocess.run(["pgrep", "-P", str(bot.process.pid)], capture_output=True, check=True)
    workers = [int(pid) for pid in found.stdout.split()]
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in workers:
            os.kill(pid, signal.SIGCONT)


async def _filled(reply):
    async with asyncio.timeout(60):
        while not reply.text:
            await asyncio.sleep(0.02)
