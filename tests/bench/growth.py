"""How much the database grows in an evening."""

from tests.bench.rig import FIGHT, Table, running
from tests.dumps import sql

ROLLS, TURNS = 100, 150  # three fights of five rounds with ten figures, and every attack hits


def _kilobytes(folder):
    file = folder / "kampfrunde.db"
    ((pages,),), ((size,),) = sql(file, "PRAGMA page_count"), sql(file, "PRAGMA page_size")
    return pages * size / 1024


async def measure():
    async with running() as (fake, _, folder):
        table = await Table(fake).lay()
        before = _kilobytes(folder)
        for command in ["/wurf"] * ROLLS + FIGHT * TURNS:
            await table.send(command)
        await fake.settle()
        grown = _kilobytes(folder) - before
    return [
        (
            f"The journal of an evening of {ROLLS + 3 * TURNS} commands",
            f"{grown:,.0f} KiB",
            "500 KiB",
        )
    ]
