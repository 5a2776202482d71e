"""The real bot or the baseline, each on a stand-in of its own, and a table to time them at."""

import asyncio
import statistics
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from tests.standin import BASELINE, KAMPFRUNDE, FakeDiscord, launch

COMMANDS = {
    "/wurf": {"ausdruck": "2W6+3"},
    "/angriff": {"als": "Ork 1", "ziel": "Held 1", "wuerfel": "15"},
    "/abwehr": {"als": "Held 1"},
    "/kampf weiter": {},
}
FIGHT = list(COMMANDS)[1:]
_RESULT = 4  # the callback that is a message; a deferral is none
_HERO = (
    "LP 900000, AP 900000, LR, St 83, Gs 70, Gw 65, Ko 80, In 55, RW 80, Abwehr +14, "
    "Langschwert +10, Dolch +8, kleiner Schild +2, Klettern +12, Reiten +10, Erste Hilfe +8"
)
_FOE = "LP 900000, AP 900000, LR, RW 40, Abwehr +12, Keule +7 (1W6+1)"
_PLAYERS = 4


@asynccontextmanager
async def running(program=KAMPFRUNDE, prepare=None):
    """Gives the stand-in, the bot and its folder. `prepare` gets the stand-in and the folder."""
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord() as fake:
            if prepare:
                await prepare(fake, Path(folder))
            env = {"FLOOD_LIMIT": "0", "BACKUPS_KEPT": "0"}
            async with launch(fake, [program], cwd=folder, env=env) as bot:
                yield fake, bot, Path(folder)
            assert "Traceback" not in bot.log, bot.log


def baseline():
    return running(BASELINE)


async def time_baseline(fake):
    return result_time(await fake.slash("orm", quiet=0))


def result_time(reply):
    assert reply.callback_type == _RESULT
    return reply.latency


def forget(fake):
    """So that the stand-in does not slow down with what it has seen. Trackers stay."""
    fake.interactions.clear()
    fake.requests.clear()
    fake.messages = {key: message for key, message in fake.messages.items() if message["embeds"]}


class Table:
    """A Midgard fight of four players and foes, none of whom ever falls."""

    def __init__(self, fake, channel=None, gm=None):
        self.fake, self.where = fake, {"channel": channel, "user": gm}

    async def lay(self, figures=10):
        fake, channel = self.fake, self.where["channel"]
        await self._do("tisch einrichten", {"regeln": "midgard"})
        for number in range(1, _PLAYERS + 1):
            options = {"name": f"Held {number}", "werte": _HERO}
            player = fake.add_user(f"spieler{number}")
            await fake.slash("figur neu", options, user=player, channel=channel, quiet=0)
        for first in range(_PLAYERS, figures, 20):
            count = min(20, figures - first)
            await self._do("kampf gegner", {"name": "Ork", "werte": _FOE, "anzahl": count})
        await self._do("kampf start")
        return self

    async def _do(self, command, options=None):
        await self.fake.slash(command, options, quiet=0, **self.where)

    async def send(self, command):
        reply = await self.fake.slash(command[1:], COMMANDS[command], quiet=0, **self.where)
        # A Gegner's entered dice are secret, so that result goes to the channel after a receipt.
        is_receipt = command == "/angriff" and reply.text.startswith("Erledigt")
        assert reply.text and (is_receipt or not reply.ephemeral), reply.text
        return reply

    async def time(self, command):
        return result_time(await self.send(command))


async def medians(timed, rounds=400, warm_up=30, pause=0.005):
    """By key. They take turns, so that all meet the same machine; each begins at rest."""
    samples = {key: [] for key in timed}
    for _ in range(warm_up + rounds):
        for key, command in timed.items():
            samples[key].append(await command())
            await asyncio.sleep(pause)
    return {key: statistics.median(found[warm_up:]) for key, found in samples.items()}
