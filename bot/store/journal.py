"""Stores every change and roll, with the rows as they were and where its result was posted."""

from collections.abc import Mapping, Sequence
from enum import auto
from typing import Any, Literal, NamedTuple, TypeAlias

import sqlalchemy as sql
from msgspec import DecodeError, Struct, convert
from sqlalchemy import bindparam, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import parts
from bot.store import rows
from bot.store.documents import decode, encode
from bot.store.schema import journal, mentions
from rules.model.events import Event
from rules.refusal import Reason, Refusal

Status: TypeAlias = Literal[
    "plain",  # There is nothing to undo, as with a roll.
    "revealed",  # The author has shown a secret roll.
    "change",
    "personal",  # The change touches only its author's things, such as a macro.
    "undone",
    "scrubbed",  # The change named a user whose data was erased; undo stops here.
    "damaged",  # This is never stored: an unreadable entry comes back so, without events.
]


class JournalReason(Reason):
    DAMAGED = auto()


class Entry(Struct, frozen=True, kw_only=True):
    id: int
    time: int
    guild: int | None
    channel: int
    parent: int | None
    table: int | None
    user: int
    status: Status
    user_name: str
    command: str
    events: tuple[Event, ...]
    due: bool = False
    message: int | None = None
    card: int | None = None  # A fight's step begins on this card, which may be the one before.
    in_private_thread: bool | None = None  # None means no thread, or that it was not noted.


class Image(Struct, frozen=True, omit_defaults=True):
    """An image is a row as it was before an entry."""

    row: rows.Row
    deleted: bool = False  # The entry has deleted the row.


class _Outcome(Struct, omit_defaults=True):
    user_name: str
    command: str
    events: tuple[Any, ...]
    in_private_thread: bool | None = None


# These fields of an entry are columns.
_COLUMNS = {
    "id": "id",
    "time": "time",
    "guild": "guild_id",
    "channel": "channel_id",
    "parent": "parent_id",
    "table": "table_id",
    "user": "user_id",
    "status": "status",
    "due": "due",
    "message": "message_id",
    "card": "card_id",
}
_SELECT = sql.select(journal.c.doc, *(journal.c[column] for column in _COLUMNS.values()))
_APPEND, _MENTION = journal.insert().inline(), mentions.insert()


async def append(
    connection: AsyncConnection, entry: Entry, changes: Sequence[rows.RowChange]
) -> None:
    before = [Image(change.before, deleted=change.after.doc is None) for change in changes]
    values = {column: getattr(entry, field) for field, column in _COLUMNS.items()}
    outcome = _Outcome(entry.user_name, entry.command, entry.events, entry.in_private_thread)
    await connection.execute(_APPEND, {**values, "doc": encode(outcome), "before": encode(before)})
    named = {user for event in entry.events for user in event.users()}
    if others := (named | {change.user() for change in changes}) - {None, 0, entry.user}:
        await connection.execute(_MENTION, [{"user_id": u, "entry_id": entry.id} for u in others])


async def entries(
    connection: AsyncConnection, *conditions: sql.ColumnElement[bool], last: int | None = None
) -> list[Entry]:
    """Returns the entries oldest first; with `last`, only that many of the newest."""
    query = _SELECT.where(*conditions).order_by(journal.c.seq.desc()).limit(last)
    return [_entry(*row) for row in reversed((await connection.execute(query)).all())]


def _entry(doc: str, *values: Any) -> Entry:
    columns, types = dict(zip(_COLUMNS, values, strict=True)), parts.event_types()
    try:
        outcome = decode(doc, _Outcome)
        events = tuple(convert(event, types[event["type"]]) for event in outcome.events)
    except (DecodeError, KeyError):
        outcome, events = _Outcome("", "", ()), ()
        columns |= {"status": "damaged", "due": False}
    return Entry(
        **columns,
        user_name=outcome.user_name,
        command=outcome.command,
        events=events,
        in_private_thread=outcome.in_private_thread,
    )


async def entry(connection: AsyncConnection, entry_id: int) -> Entry | None:
    return next(iter(await entries(connection, journal.c.id == entry_id)), None)


async def last_change(connection: AsyncConnection, channel: int, user: int) -> Entry | None:
    """Passes over rolls, what is undone, and other users' personal changes."""
    own = (journal.c.status == "personal") & (journal.c.user_id == user)
    counts = journal.c.status.in_(["change", "scrubbed"]) | own
    found = await entries(connection, journal.c.channel_id == channel, counts, last=1)
    return next(iter(found), None)


async def images(connection: AsyncConnection, entry_id: int) -> Sequence[Image]:
    found = await connection.execute(sql.select(journal.c.before).where(journal.c.id == entry_id))
    try:
        before: Sequence[Image] = decode(found.scalar_one(), tuple[Image, ...])
        for image in before:
            image.row.read()
    except (DecodeError, KeyError):
        raise Refusal(JournalReason.DAMAGED) from None
    return before


async def scrub(connection: AsyncConnection, condition: sql.ColumnElement[bool]) -> None:
    """Empties those entries, and leaves only when and where they were made."""
    blank = {"doc": encode(_Outcome("", "", ())), "before": encode(()), "message_id": None}
    emptied = journal.update().values(status="scrubbed", user_id=0, due=False, **blank)
    await connection.execute(emptied.where(condition))


async def mark(connection: AsyncConnection, entry_id: int, status: Status) -> None:
    await connection.execute(journal.update().where(journal.c.id == entry_id).values(status=status))


_RECORD = journal.update().where(journal.c.id == bindparam("ticket"))
_IN_CHANNEL = journal.c.channel_id == bindparam("channel")
_NEWEST_CARD = (
    select(journal.c.message_id)
    .where(_IN_CHANNEL, journal.c.message_id.is_not(None), journal.c.card_id.is_not(None))
    .order_by(journal.c.message_id.desc())
    .limit(1)
)
_POSTED_SINCE = (
    select(journal.c.seq)
    .where(_IN_CHANNEL, journal.c.message_id >= bindparam("message"))
    .order_by(journal.c.message_id)
    .limit(bindparam("most"))
)
_NAMED = select(journal.c.seq).where(journal.c.id.in_(bindparam("tickets", expanding=True)))
_WANTED = sql.union_all(_POSTED_SINCE.subquery().select(), _NAMED)
_SINCE = _SELECT.where(journal.c.seq.in_(_WANTED)).order_by(journal.c.seq)


class Delivery(NamedTuple):
    channel: int
    message: int | None  # This is None if the result can never be posted.
    card: int | None = None


async def record(connection: AsyncConnection, by_ticket: Mapping[int, Delivery]) -> None:
    values = [
        {"ticket": ticket, "due": False, "message_id": one.message, "card_id": one.card}
        for ticket, one in by_ticket.items()
    ]
    await connection.execute(_RECORD, values)


async def due(connection: AsyncConnection) -> list[tuple[int, int]]:
    """Returns the ticket and server of each unposted result, oldest first."""
    query = select(journal.c.id, journal.c.guild_id).where(text("due")).order_by(journal.c.seq)
    return [(ticket, guild) for ticket, guild in await connection.execute(query)]


async def newest_card(connection: AsyncConnection, channel: int) -> int | None:
    found: int | None = await connection.scalar(_NEWEST_CARD, {"channel": channel})
    return found


async def since(
    connection: AsyncConnection, channel: int, message: int, most: int, tickets: list[int]
) -> list[Entry]:
    """Returns the first `most` results in that message and after it, and those of these tickets."""
    values = {"channel": channel, "message": message, "most": most, "tickets": tickets}
    return [_entry(*row) for row in await connection.execute(_SINCE, values)]
