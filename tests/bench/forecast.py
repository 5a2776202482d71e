"""How many fights a forecast plays, against the rules of the release. It needs git's history."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.rules.odds.figures import SIDES

RELEASE = "442ce46"
_PROJECT = Path(__file__).parents[2]
_SECONDS = 2  # as long as a forecast plays; like there, all caches begin empty

# It finds `rules` in the folder in which it runs.
_PROGRAM = """
import json, sys, time
from itertools import takewhile
from msgspec.structs import replace
from rules.forecast.fights import Setup, fights
from rules.forecast.tally import tally
from rules.games import load
from rules.scene import Scene

preset, hero, foe, seconds = sys.argv[1:]
game = load(preset)
figures = [
    replace(game.create(foe if n > 4 else hero), id=n, name=f"Figur {n}", foe=n > 4)
    for n in range(1, 11)
]
setup, end = Setup(game, Scene(), tuple(figures)), time.process_time() + float(seconds)
result = tally(setup, takewhile(lambda _: time.process_time() < end, fights(setup, 1)))
print(json.dumps([result.fights, result.rounds, sys.modules["rules"].__file__]))
"""


def _played(folder, preset):
    command = [sys.executable, "-c", _PROGRAM, preset, *SIDES[preset], str(_SECONDS)]
    count, rounds, source = json.loads(subprocess.check_output(command, cwd=folder))
    assert Path(source).parents[1].samefile(folder), source
    return count, rounds


async def measure(runs=3):
    """The two take turns, in processor time, and the best of each counts."""
    rows = []
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", RELEASE, "rules"], cwd=_PROJECT)
        subprocess.run(["tar", "-x"], input=archive, cwd=released, check=True)
        for preset in SIDES:
            pairs = [(_played(_PROJECT, preset), _played(released, preset)) for _ in range(runs)]
            (now, rounds), (then, rounds_then) = map(max, zip(*pairs, strict=True))
            found = (
                f"{now / then:.2f} × ({now:,} fights of {rounds:.1f} rounds in {_SECONDS} s, "
                f"against {then:,} of {rounds_then:.1f})"
            )
            rows.append((f"Forecast, four against six, {preset}", found, f"3 × {RELEASE}"))
    return rows
