"""Reads and writes journalled rows as they are stored, whatever their kind."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias

import sqlalchemy as sql
from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import documents, schema
from bot.store.documents import Seated, Table, TableScene, decode, seated_shape

Kind: TypeAlias = str  # This is "tables", "scenes", "figures", or a declared kind.
Key: TypeAlias = tuple[Kind, int]


class Row(Struct, frozen=True):
    kind: Kind
    id: int
    stamp: int = 0
    doc: str | None = None  # None means that there is no such row.

    @property
    def key(self) -> Key:
        return self.kind, self.id

    def read(self) -> Any:
        return self.doc and decode(self.doc, _shape(self.kind))


class RowChange(Struct, frozen=True):
    before: Row
    after: Row
    documents: tuple[Any, Any] | None = None  # If given, the rows need no decoding.

    def columns(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Returns what is queried of the row, before and after."""
        old, new = self.documents or (self.before.read(), self.after.read())
        return _columns(self.before.kind, old), _columns(self.after.kind, new)

    def user(self) -> int | None:
        """Returns the user whom the row named before."""
        old = self.documents[0] if self.documents else self.before.read()
        columns = _columns(self.before.kind, old)
        return columns.get("owner_id") or columns.get("gm_id")


@cache
def _shape(kind: Kind) -> Any:
    own = {"tables": Table, "scenes": TableScene, "figures": seated_shape()}
    return own.get(kind) or documents.declared()[kind].shape


def table_of(kind: Kind) -> sql.Table:
    return schema.documents if kind in documents.declared() else schema.metadata.tables[kind]


def select(
    table: sql.Table, *conditions: sql.ColumnElement[bool]
) -> sql.Select[Any, Any, Any, Any]:
    """Selects the columns of a `Row`."""
    kind = table.c.get("kind", sql.literal_column(f"'{table.name}'", sql.Text))
    return sql.select(kind, table.c.id, table.c.stamp, table.c.doc).where(*conditions)


async def fetch(connection: AsyncConnection, query: sql.Executable, **values: object) -> list[Row]:
    return [Row(*found) for found in await connection.execute(query, values)]


async def current(connection: AsyncConnection, keys: Iterable[Key]) -> dict[Key, Row]:
    rows = {key: Row(*key) for key in keys}
    for kind in {kind for kind, _ in rows}:
        table = table_of(kind)
        wanted = table.c.id.in_([row_id for of, row_id in rows if of == kind])
        rows |= {row.key: row for row in await fetch(connection, select(table, wanted))}
    return rows


async def write(connection: AsyncConnection, changes: Iterable[RowChange]) -> None:
    """Writes in one statement per kind and verb. Deleting comes first, to free unique values."""
    batches: dict[tuple[str, Kind], list[dict[str, Any]]] = defaultdict(list)
    for change in changes:
        row = change.after
        if row.doc is None:
            batches["delete", row.kind].append({"key": row.id})
            continue
        values, (old, new) = {"stamp": row.stamp, "doc": row.doc}, change.columns()
        if change.before.doc is None:
            batches["insert", row.kind].append({"id": row.id, **values, **new})
        elif old == new:  # This is a batch of its own, since SQLite rewrites each named index.
            batches["update", row.kind].append({"key": row.id, **values})
        else:
            batches["move", row.kind].append({"key": row.id, **values, **new})
    for verb, kind in sorted(batches):
        await connection.execute(_statements(kind)[verb], batches[verb, kind])


@cache
def _statements(kind: Kind) -> dict[str, sql.Executable]:
    table = table_of(kind)
    this = table.c.id == sql.bindparam("key")
    return {
        "delete": table.delete().where(this),
        "insert": table.insert(),
        "move": table.update().where(this),
        "update": table.update().where(this),
    }


def _columns(kind: Kind, document: Any) -> dict[str, Any]:
    match document:
        case None:
            return {}
        case Table():
            return {
                "guild_id": document.guild,
                "channel_id": document.channel,
                "gm_id": document.gm,
            }
        case TableScene():
            return {"guild_id": document.guild, "table_id": document.table}
        case Seated(seat=seat, figure=figure):
            return {
                "guild_id": seat.guild,
                "owner_id": figure.owner,
                "table_id": seat.table or None,
                "waits_in": seat.waits_in or None,
            }
    scopes = documents.declared()[kind].scopes
    return {"kind": kind} | {f"{scope}_id": getattr(document, scope) for scope in scopes}
