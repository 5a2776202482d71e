"""What a simulated fight costs, and how long a GM waits for a forecast or a sized encounter."""

import asyncio
import cProfile
import pstats
import re
import statistics
import time
from itertools import islice

from msgspec.structs import replace

from rules.forecast.fights import fights
from rules.model.scene import Scene
from tests.bench.rig import running
from tests.rules.odds.figures import SIDES, four_against_six

# Six of these are a match for the party, and an even fight takes the most samples.
_MATCH = "LP 13, AP 16, LR, RW 65, Abwehr +12, Streitaxt +10 (1W6+3)"


def _calls(setup, count):
    """Function calls per fight, built-in ones included, once the caches are warm."""
    played = fights(setup, 1)
    list(islice(played, 10))
    with cProfile.Profile() as profile:
        list(islice(played, count))
    return pstats.Stats(profile).total_calls / count


async def _seconds(fake, command, options, *signs):
    """The time until each sign shows in the reply, and the text that it has then."""
    start, found = time.perf_counter(), []
    reply = await fake.slash(command, options, quiet=0)
    async with asyncio.timeout(300):
        for sign in signs:
            while sign not in reply.text:
                await asyncio.sleep(0.005)
            found.append(time.perf_counter() - start)
    return found, reply.text


async def _waits(runs):
    hero, foe = SIDES["midgard"]
    async with running() as (fake, _, _):

        async def medians(command, options, *signs, undo=False):
            times = []
            for _ in range(runs + 1):
                seconds, text = await _seconds(fake, command, options, *signs)
                times.append(seconds)
                if undo:
                    await fake.slash("zurueck")
            margin = re.search(r"± [\d,]+", text)[0].replace(",", ".")
            return times[0][0], *map(statistics.median, zip(*times[1:], strict=True)), margin

        await fake.slash("tisch einrichten", {"regeln": "midgard"})
        for name in ("Bera", "Ulf", "Mira", "Tjark"):
            await fake.slash("figur neu", {"name": name, "werte": hero}, user=fake.add_user(name))
        await fake.slash("kampf gegner", {"name": "Ork", "werte": _MATCH, "anzahl": 6})
        cold, result, whole, margin = await medians(
            "kampf prognose", None, "gewinnt", "weniger: Sieg"
        )
        rows = [
            ("`/kampf prognose` to its result", f"{result:.1f} s, {margin}", "1.7 s, ± 3"),
            ("The same with one Gegner more and fewer, and the chart", f"{whole:.1f} s", "none"),
            ("The first result, which starts the processes", f"{cold:.1f} s", "none"),
        ]
        await fake.slash("zurueck")
        for command, options in (
            ("kampf gegner", {"name": "Ork", "werte": foe, "schwierigkeit": "fordernd"}),
            ("begegnung holen", {"name": "Goblins am Hohlweg"}),
        ):
            _, seconds, margin = await medians(command, options, "±", undo=True)
            rows.append((f"Sizing by `/{command}`", f"{seconds:.1f} s, {margin}", "5 s, ± 5"))
    return rows


async def measure(runs=7, count=200):
    setup = four_against_six("midgard")
    ground = setup.game.footwork.ground("offen", None)
    bare, walked = _calls(setup, count), _calls(replace(setup, scene=Scene(ground=ground)), count)
    return [
        ("Function calls per fight, four against six in Midgard", f"{bare:,.0f}", "9,000"),
        (f"The same on open ground, {ground.distance} m apart", f"{walked / bare:.2f} ×", "1.25 ×"),
        *await _waits(runs),
    ]
