"""A channel's cards, as the journal has them. Only the newest is played on, and has buttons."""

from collections.abc import Mapping
from dataclasses import dataclass

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import deliveries, journal, loading, schema
from bot.store.deliveries import Delivery
from bot.ui import cards
from bot.ui.message import Message
from bot.ui.story import Part

# A card has scrolled away under so many results. The bot cannot see what people write, so it
# takes the same for granted after a pause.
_BURIED_UNDER = 4
_BURIED_AFTER = 15 * 60  # seconds
_REACH = 3 * cards.MAX_PARTS + 100  # results that hold a card, and the next one's beginning


@dataclass
class Pile:
    connection: AsyncConnection
    channel: int
    unrecorded: Mapping[int, Delivery]  # by ticket, as they were before the reading began

    async def newest(self) -> int | None:
        stored = await deliveries.newest_card(self.connection, self.channel)
        recent = [one.message for one in self.unrecorded.values() if one.card]
        return max(filter(None, [stored, *recent]), default=None)

    async def open_parts(self, card: int, interaction: int) -> list[Part]:
        """Those of the card, if it is the newest and still in sight; else none."""
        since = await self._since(card)
        later = [one for one in since.values() if one.message != card]
        if len(later) >= _BURIED_UNDER or any(one.card for one in later):
            return []
        last = discord.utils.snowflake_time(max(since, default=0))
        if (discord.utils.snowflake_time(interaction) - last).total_seconds() > _BURIED_AFTER:
            return []
        return _parts(await self._entries(card, since), card, since)

    async def left_behind(self, card: int) -> Message | None:
        since = await self._since(card)
        if not (entries := await self._entries(card, since)):
            return None
        world = await loading.world(self.connection, self.channel, entries[0].parent)
        message = cards.card(_parts(entries, card, since), world)
        return message if message.text else None

    async def _since(self, card: int) -> dict[int, Delivery]:
        stored = await deliveries.since(self.connection, self.channel, card, _REACH)
        return stored | {t: one for t, one in self.unrecorded.items() if (one.message or 0) >= card}

    async def _entries(self, card: int, since: Mapping[int, Delivery]) -> list[journal.Entry]:
        tickets = [t for t, one in since.items() if one.card and card in (one.card, one.message)]
        return await journal.entries(self.connection, schema.journal.c.id.in_(tickets))


def _parts(entries: list[journal.Entry], card: int, since: Mapping[int, Delivery]) -> list[Part]:
    parts = []
    for entry in entries:
        part = Part(entry.id, entry.user, entry.events, entry.status == "undone")
        if (delivery := since[entry.id]).card != delivery.message:
            part = cards.halves(part)[card == delivery.message]
        parts.append(part)
    return parts
