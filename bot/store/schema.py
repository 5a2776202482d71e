"""Defines the SQL tables. Columns hold what is queried; the rest is a JSON document."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

from bot.store.packing import PackedText

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def _key(name: str = "id") -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def _id(name: str, nullable: bool = False, **options: Any) -> Column[int]:
    return Column(name, BigInteger, nullable=nullable, **options)


def _journalled(name: str, *columns: Column[Any] | Index) -> Table:
    """`stamp` is the id of the journal entry that last wrote the row."""
    return Table(
        name, metadata, _key(), *columns, _id("stamp"), Column("doc", Text, nullable=False)
    )


# There are no foreign keys: undo puts rows back in any order, and then checks that they fit.
tables = _journalled(
    "tables", _id("guild_id", index=True), _id("channel_id", unique=True), _id("gm_id", index=True)
)
scenes = _journalled("scenes", _id("guild_id", index=True), _id("table_id", index=True))
figures = _journalled(
    "figures",
    _id("guild_id", index=True),
    _id("owner_id", nullable=True, index=True),
    _id("table_id", nullable=True, index=True),
    _id("waits_in", nullable=True, index=True),
)
# All declared kinds share this table, so that a new one needs no migration.
documents = _journalled(
    "documents",
    Column("kind", Text, nullable=False),
    _id("guild_id", nullable=True),
    _id("owner_id", nullable=True, index=True),
    _id("table_id", nullable=True),
    # Without the kind, every command would read through its table's whole Zauberbuch.
    Index(None, "guild_id", "kind"),
    Index(None, "table_id", "kind"),
)

journal = Table(
    "journal",
    metadata,
    Column("seq", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _id("id", unique=True),  # This is the interaction's id, so that none applies twice.
    _id("time"),  # seconds since 1970, UTC
    _id("guild_id", nullable=True, index=True),
    _id("channel_id"),
    _id("parent_id", nullable=True),
    _id("table_id", nullable=True),
    _id("user_id", index=True),
    Column("status", Text, nullable=False),
    Column("doc", PackedText, nullable=False),
    Column("before", PackedText, nullable=False),
    Column("due", Boolean, nullable=False),  # The public result may not have arrived yet.
    _id("message_id", nullable=True),
    _id("card_id", nullable=True),  # A fight's step begins on this card.
    Index(None, "channel_id", "seq"),
    Index(None, "channel_id", "message_id"),
    Index(None, "table_id", "seq"),
    # The migration sets the same condition on PostgreSQL. Naming that dialect here would load it.
    Index("ix_journal_due", "seq", sqlite_where=text("due")),
    sqlite_autoincrement=True,
)

# This lists the other users whom an entry names, themselves or through a figure.
mentions = Table("mentions", metadata, _key("user_id"), _key("entry_id"), sqlite_with_rowid=False)

# What follows is outside the journal, so undo never touches it.

trackers = Table(
    "trackers",
    metadata,
    _key("channel_id"),
    _id("guild_id", index=True),
    _id("fight"),
    _id("message_id", nullable=True),
    Column("warned", Boolean, nullable=False),
    Column("shown", Text, nullable=False, server_default=""),
    Column("pinned", Boolean, nullable=False, server_default=text("false")),
    _id("denied", server_default="0"),
)

# A draft is a figure in the making, or an import that waits for a confirmation.
drafts = Table(
    "drafts",
    metadata,
    _key(),
    _id("guild_id", index=True),
    _id("owner_id", index=True),
    _id("time"),
    Column("doc", Text, nullable=False),
)

# This keeps the names that a figure's owner had at their last command, one on each line.
players = Table(
    "players",
    metadata,
    _key("owner_id"),
    _key("guild_id"),
    Column("names", Text, nullable=False),
)

# This notes which servers removed the bot, and when.
departures = Table("departures", metadata, _key("guild_id"), _id("time"))

facts = Table(
    "facts", metadata, Column("key", Text, primary_key=True), Column("value", Text, nullable=False)
)
