"""Parsing and rolling, against the d20 package.

d20 brings an old Lark under the same name, so it has a folder and a process of its own.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

EXPRESSIONS = ("1d20+10", "2d6+3", "4d6kh3", "100d6")
D20 = Path(sys.prefix, "d20")

_TIMING = """
import json, sys, timeit
def best(work):
    return min(timeit.repeat(work, number=300, repeat=3)) / 300
def unseen(text):
    forget()
    roll(text)
times = {}
for text in sys.argv[1:]:
    times[text], times["new " + text] = best(lambda: roll(text)), best(lambda: unseen(text))
print(json.dumps(times))
"""
_OURS = """
from rules.dice import rollers
from rules.dice.grammar import parse
forget = parse.cache_clear
def roll(text):
    return rollers.live().roll(parse(text)).total
"""
_THEIRS = """
import d20
roller = d20.Roller()
forget = roller._parse_cache.clear
def roll(text):
    return roller.roll(text).total
"""


def _seconds(program, **env):
    command = [sys.executable, "-c", program + _TIMING, *EXPRESSIONS]
    return json.loads(subprocess.check_output(command, env=os.environ | env))


async def measure(runs=8):
    """The two take turns, and the best time of each counts: the rest is the machine's noise."""
    pairs = [(_seconds(_OURS), _seconds(_THEIRS, PYTHONPATH=str(D20))) for _ in range(runs)]

    def ratio(key):
        return min(ours[key] for ours, _ in pairs) / min(theirs[key] for _, theirs in pairs)

    rows = []
    for text in EXPRESSIONS:
        ratios = f"{ratio(text):.2f} ×; never seen before, {ratio('new ' + text):.2f} ×"
        rows.append((f"Parse and roll `{text}`", ratios, "1 × d20"))
    return rows
