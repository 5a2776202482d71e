from types import SimpleNamespace

from tests.bot.features.reminders.waiting import after
from tests.bot.rights import GM, fight


async def reminded(room):
    await fight(room)
    await room.gm("/tisch einstellen", erinnern=1)
    return SimpleNamespace(form=None, messages=await after(room, 2))


CONTROLS = {"vertreten": (GM, reminded)}
