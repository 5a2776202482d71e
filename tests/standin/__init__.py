"""A Discord on 127.0.0.1, for tests of the real process.

    async with FakeDiscord() as fake, launch(fake, [KAMPFRUNDE], cwd=folder) as bot:
        reply = await fake.slash("wurf", {"ausdruck": "2W6+3"}, user=fake.add_user("alrik"))
        reply.text, reply.ephemeral, reply.latency, fake.history(), fake.unhandled, bot.log

The default user owns the server. An action returns once the bot has answered and been silent for
0.05 s; `await fake.settle(quiet=...)` waits for later work. Not modelled: public threads, roles,
several shards at once, and what Discord's client enforces.
"""

import os
import sys
from pathlib import Path

from tests.standin.launcher import launch
from tests.standin.server import FakeDiscord

# TEST_KAMPFRUNDE names the command of another installation, such as the wheel's.
KAMPFRUNDE = os.environ.get("TEST_KAMPFRUNDE") or str(Path(sys.executable).with_name("kampfrunde"))
BASELINE = str(Path(__file__).with_name("baseline_bot.py"))

__all__ = ["BASELINE", "KAMPFRUNDE", "FakeDiscord", "launch"]
