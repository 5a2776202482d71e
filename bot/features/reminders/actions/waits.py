"""What a fight waits for, since when, and whether that has been recalled already."""

from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.play import Play
from bot.features.reminders.events import Reminded
from bot.features.undo.events import Restored, Undone
from bot.store import journal, schema
from rules import flow
from rules.stage import Stage


@dataclass(frozen=True)
class Wait:
    key: str
    figure: int | None
    since: int
    is_reminded: bool


def awaited(stage: Stage) -> dict[str, tuple[int | None, int | None]]:
    """By key: the figure, and for an answer the ticket of the attack."""
    scene = stage.scene
    if not scene.round:
        return {}
    if blows := flow.awaited(stage).blows:
        return {":".join(map(str, blow.id)): (blow.target, blow.ticket) for blow in blows}
    return {f"{scene.turn_ticket}:{len(scene.used)}": (scene.turn, None)}


async def current(play: Play) -> list[Wait]:
    """An answer is awaited since its attack, a turn since the fight last moved or was undone."""
    if not (keys := awaited(play.stage)):
        return []
    entries, channel = schema.journal.c, play.caller.channel
    moved = await play.connection.scalar(
        select(schema.scenes.c.stamp).where(schema.scenes.c.id == channel)
    )
    tickets = {key: ticket or moved or 0 for key, (_, ticket) in keys.items()}
    found = await play.connection.execute(
        select(entries.id, entries.time).where(entries.id.in_(tickets.values()))
    )
    times = {entry.id: entry.time for entry in found}
    begun = [play.stage.scene.turn_ticket, *tickets.values()]
    oldest = select(func.min(entries.seq)).where(entries.id.in_(begun)).correlate(None)
    recent = await journal.entries(
        play.connection,
        entries.channel_id == channel,
        entries.status == "plain",
        entries.seq > oldest.scalar_subquery(),
    )
    undone, reminded = 0, set[str]()
    for entry in recent:
        for event in entry.events:
            if isinstance(event, Undone | Restored):
                undone = entry.time
            elif isinstance(event, Reminded):
                reminded.update(event.waits)
    return [
        Wait(key, figure, max(undone, times.get(tickets[key], 0)), key in reminded)
        for key, (figure, _) in keys.items()
    ]


async def channels(connection: AsyncConnection) -> list[tuple[int, int]]:
    """Channel and server of the scenes whose table may remind. A document omits its defaults."""
    scenes, tables = schema.scenes, schema.tables
    query = select(scenes.c.id, scenes.c.guild_id).join(tables, tables.c.id == scenes.c.table_id)
    found = await connection.execute(query.where(tables.c.doc.contains("remind_hours")))
    return [(channel, guild) for channel, guild in found]
