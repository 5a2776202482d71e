from tests.bot.rights import BOTH, GM, idle, then


async def recalled(room):
    await idle(room)
    await room.gm("/kampf gegner", name="Ghul", werte="9 LP, 9 AP - Klaue+7 (1W6 & Lähmung)")
    await room.gm("/kampf start")
    await room.gm("/angriff", als="Ghul", ziel="Alrik", wuerfel="18 1")
    return await room.anna("/abwehr", wuerfel="2")


CONTROLS = {
    "aufstehen": (BOTH, then(idle, "gm", "/effekt setzen", ziel="Alrik", name="liegend")),
    "hinweis": (GM, recalled),
}
