"""Looking into a database from outside the bot."""

import asyncio
import sqlite3
from contextlib import closing

from sqlalchemy import select

from bot.store.address import parse_address
from bot.store.formats import bare_engine
from bot.store.schema import metadata
from tests.databases import aside

_TABLES = [table for table in metadata.sorted_tables if table.name != "facts"]


def sql(file, statement, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def execute(url, *statements):
    """Runs them in one transaction, on either kind of database, and returns each one's rows."""

    async def run():
        async with bare_engine(parse_address(url)).begin() as connection:
            results = [await connection.execute(statement) for statement in statements]
            return [[tuple(row) for row in rows] if rows.returns_rows else [] for rows in results]

    return aside(asyncio.run, run())


def contents(url):
    """Every row by table, but for the bot's notes on itself."""
    found = execute(url, *(select(table).order_by(*table.primary_key) for table in _TABLES))
    return {table.name: rows for table, rows in zip(_TABLES, found, strict=True)}


def rows_in(sqlite):
    """The same through an open connection, which is much quicker."""
    return {one.name: set(sqlite.execute(f'SELECT * FROM "{one.name}"')) for one in _TABLES}
