"""A restore turns the database back, but not the trackers that stand in Discord."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import fields
from pathlib import Path

from bot.store import schema, trackers
from bot.store.engine import Database
from bot.store.trackers import ENDED, Tracker


async def mend_trackers(database: Database, replaced: Path | None) -> None:
    """What the replaced database knew of them holds. Of the others, the next start makes sure."""
    async with database.transaction(0) as connection:
        live = schema.trackers.update().where(schema.trackers.c.shown != ENDED)
        await connection.execute(live.values(shown="", pinned=False))
        for tracker in _trackers_in(replaced) if replaced else ():
            await trackers.save(connection, tracker)


def _trackers_in(file: Path) -> list[Tracker]:
    """None if it is too damaged. It is kept as evidence, so it is only read."""
    columns = ", ".join(field.name for field in fields(Tracker))
    address = f"{file.resolve().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
        return [Tracker(*row) for row in connection.execute(f"SELECT {columns} FROM trackers")]
    return []
