"""How much the database grows in an evening: 100 rolls, and three fights of five rounds."""

from functools import partial

from tests.bench.rig import FIGHT, Table, next_move, running
from tests.dumps import sql

ROLLS, FIGHTS, ROUNDS, FIGURES = 100, 3, 5, 10
TURNS = FIGHTS * ROUNDS * FIGURES


async def typed(table, turns=TURNS):
    """The most commands that such an evening can take: every attack hits."""
    await table.lay(FIGURES)
    for command in FIGHT * turns:
        await table.send(command)


async def _tapped(table, fights, figures, tempo):
    await table.seat(tempo)
    for _ in range(fights):
        reply = await table.begin(figures)
        while f"Runde {ROUNDS + 1}**" not in reply.text:
            reply = await table.tap(await next_move(reply))
            await next_move(reply)
        await table.do("kampf ende")


def _kilobytes(file):
    ((pages,),), ((size,),) = sql(file, "PRAGMA page_count"), sql(file, "PRAGMA page_size")
    return pages * size / 1024


async def measure(fights=FIGHTS):
    tapped = partial(_tapped, fights=fights)
    evenings = {
        "ten figures, typed, every attack a hit": partial(typed, turns=fights * ROUNDS * FIGURES),
        "ten figures, by taps, `einzeln`": partial(tapped, figures=FIGURES, tempo="einzeln"),
        "sixteen figures, by taps, `zuegig`": partial(tapped, figures=16, tempo="zuegig"),
    }
    rows = []
    for what, play in evenings.items():
        async with running() as (fake, _, folder):
            file, table = folder / "kampfrunde.db", Table(fake)
            before = _kilobytes(file)
            await play(table)
            for _ in range(ROLLS):
                await table.send("/wurf")
            await fake.settle()
            ((entries,),) = sql(file, "SELECT count(*) FROM journal")
            grown = f"{_kilobytes(file) - before:,.0f} KiB ({entries} entries)"
        rows.append((f"An evening: {what}", grown, "500 KiB"))
    return rows
