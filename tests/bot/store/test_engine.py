import asyncio

import pytest
from sqlalchemy import select, text
from sqlalchemy.exc import DBAPIError

from bot.store import facts as notes
from bot.store.engine import Database
from bot.store.schema import facts

pytestmark = pytest.mark.races


async def test_no_increment_is_lost(database):
    async def increment():
        async with database.transaction(7) as connection:
            value = await connection.scalar(select(facts.c.value))
            await connection.execute(facts.update().values(value=str(int(value) + 1)))

    await notes.write(database, "count", "0")
    await asyncio.gather(*(increment() for _ in range(100)))
    assert await notes.read(database, "count") == "100"


async def test_an_error_takes_the_whole_transaction_back(database):
    with pytest.raises(KeyError):
        async with database.transaction(7) as connection:
            await connection.execute(facts.insert().values(key="half", value="done"))
            raise KeyError
    assert await notes.read(database, "half") is None


async def test_a_transaction_that_is_cancelled_in_a_statement_is_taken_back(database):
    slow = text(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300000) "
        "SELECT count(*) FROM n"
    )
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(None) as limit, database.transaction(7) as connection:
            await connection.execute(facts.insert().values(key="half", value="done"))
            limit.reschedule(asyncio.get_running_loop().time() + 0.002)
            while True:
                await connection.execute(slow)
    await notes.write(database, "next", "done")
    assert await notes.read(database, "half") is None


async def test_a_reader_neither_waits_for_the_writer_nor_sees_its_unfinished_work(database):
    await notes.write(database, "state", "old")
    async with database.transaction(7) as connection:
        await connection.execute(facts.update().values(value="new"))
        assert await notes.read(database, "state") == "old"
    assert await notes.read(database, "state") == "new"


async def test_a_reader_cannot_write(database):
    with pytest.raises(DBAPIError, match=r"read-?only"):
        async with database.reading() as connection:
            await connection.execute(facts.insert().values(key="a", value="b"))


async def test_sqlite_commits_to_the_disk(database_url):
    database = Database(database_url)
    async with database.transaction() as connection:
        mode = await connection.exec_driver_sql("PRAGMA journal_mode")
        synchronous = await connection.exec_driver_sql("PRAGMA synchronous")
    await database.close()
    assert (mode.scalar(), synchronous.scalar()) == ("wal", 2)


async def test_on_postgres_one_server_does_not_hold_up_another(postgres_url):
    database = Database(postgres_url)
    async with asyncio.timeout(30), database.transaction(1), database.transaction(2) as other:
        assert await other.scalar(select(1)) == 1
    await database.close()


async def test_a_database_that_cannot_be_reached_fails_like_any_other(postgres_url):
    database = Database(f"{postgres_url}_gone")
    with pytest.raises(DBAPIError, match="does not exist"):
        await notes.read(database, "anything")
    await database.close()
