"""Which public results have reached their channel, and in which message they stand."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import journal

_RECORD = journal.update().where(journal.c.id == bindparam("ticket"))
_IN_CHANNEL = journal.c.channel_id == bindparam("channel")
_NEWEST_CARD = (
    select(journal.c.message_id)
    .where(_IN_CHANNEL, journal.c.message_id.is_not(None), journal.c.card_id.is_not(None))
    .order_by(journal.c.message_id.desc())
    .limit(1)
)
_SINCE = (
    select(journal.c.id, journal.c.message_id, journal.c.card_id)
    .where(_IN_CHANNEL, journal.c.message_id >= bindparam("message"))
    .order_by(journal.c.message_id)
    .limit(bindparam("most"))
)
_OF_ENTRY = select(journal.c.channel_id, journal.c.message_id, journal.c.card_id).where(
    journal.c.id == bindparam("ticket")
)


class Delivery(NamedTuple):
    channel: int
    message: int | None  # None where the result can never be posted
    card: int | None = None  # of a fight's step: where it begins, which may be the card before


async def record(connection: AsyncConnection, by_ticket: Mapping[int, Delivery]) -> None:
    values = [
        {"ticket": ticket, "due": False, "message_id": one.message, "card_id": one.card}
        for ticket, one in by_ticket.items()
    ]
    await connection.execute(_RECORD, values)


async def due(connection: AsyncConnection) -> list[tuple[int, int]]:
    """Ticket and server, oldest first."""
    query = select(journal.c.id, journal.c.guild_id).where(text("due")).order_by(journal.c.seq)
    return [(ticket, guild) for ticket, guild in await connection.execute(query)]


async def of(connection: AsyncConnection, ticket: int) -> Delivery | None:
    found = (await connection.execute(_OF_ENTRY, {"ticket": ticket})).first()
    return Delivery(*found) if found else None


async def newest_card(connection: AsyncConnection, channel: int) -> int | None:
    found: int | None = await connection.scalar(_NEWEST_CARD, {"channel": channel})
    return found


async def since(
    connection: AsyncConnection, channel: int, message: int, most: int
) -> dict[int, Delivery]:
    """By ticket: the first results in that message and in those after it."""
    found = await connection.execute(_SINCE, {"channel": channel, "message": message, "most": most})
    return {ticket: Delivery(channel, sent, card) for ticket, sent, card in found}
