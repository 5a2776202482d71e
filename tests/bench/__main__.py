"""`make bench`: every goal for speed and memory in one run. Name parts to run only those."""

import asyncio
import sys

from tests.bench import (
    commands,
    crowd,
    dice,
    fairness,
    growth,
    memory,
    odds,
    shares,
    spellbook,
    stale,
)

PARTS = {
    "dice": dice.measure,
    "commands": commands.measure,
    "crowd": crowd.measure,
    "memory": memory.measure,
    "growth": growth.measure,
    "odds": odds.measure,
    "fairness": fairness.measure,
    "shares": shares.measure,
    "spellbook": spellbook.measure,
    "stale": stale.measure,
}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"No such part: {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
print("| What | Measured | Goal |\n|---|---|---|")
for name in sys.argv[1:] or PARTS:
    for row in asyncio.run(PARTS[name]()):
        print(f"| {' | '.join(row)} |", flush=True)
