"""Commands and growth on the PostgreSQL server that TEST_POSTGRES_URL names."""

from functools import partial

from sqlalchemy import text

from tests.bench import growth
from tests.bench.rig import COMMANDS, Table, medians, running
from tests.databases import POSTGRES, postgres_database
from tests.dumps import execute

_SIZE = "SELECT sum(pg_total_relation_size(relid)) / 1024 FROM pg_stat_user_tables"


def _value(url, statement):
    return execute(url, text(statement))[0][0][0]


async def measure(rounds=150, turns=growth.TURNS):
    if not POSTGRES:
        return [("PostgreSQL", "not measured: TEST_POSTGRES_URL is not set", "none")]
    with postgres_database() as url:
        async with running(url=url) as (server, _, _), running() as (file, _, _):
            tables = {"server": Table(server), "file": await Table(file).lay()}
            before = _value(url, _SIZE)
            await growth.typed(tables["server"], turns)
            for _ in range(growth.ROLLS):
                await tables["server"].send("/wurf")
            await server.settle()
            grown = _value(url, _SIZE) - before
            timed = {
                (kind, name): partial(table.time, name)
                for kind, table in tables.items()
                for name in COMMANDS
            }
            found = await medians(timed, rounds)
        where = f"on PostgreSQL (fsync {_value(url, 'SHOW fsync')})"
    rows = []
    for name in COMMANDS:
        time = found["server", name]
        ratio = f"{time / found['file', name]:.2f} × SQLite ({time * 1000:.1f} ms)"
        rows.append((f"`{name}` {where}", ratio, "none"))
    return [*rows, ("The typed evening on PostgreSQL", f"{grown:,.0f} KiB", "500 KiB")]
