from tests.bot.table import controls_of
from tests.pictures import tables
from tests.pictures.stage import Shot


async def first_blow(room):
    await tables.midgard_fight(room)
    await room.anna("/angriff", ziel="Ork", wuerfel="15 4")
    await room.gm("/abwehr", wuerfel="3")
    return Shot(room.anna)


async def four_against_twelve(room):
    await tables.four_against_twelve(room)
    return Shot(room.anna)


async def round_at_a_brisk_tempo(room):
    await tables.four_against_twelve(room)
    await room.gm("/tisch einstellen", tempo="zuegig")
    while (await room.world()).scene.round < 2:
        await _obvious_move(room)
    return Shot(room.anna, height=1900)


async def run_of_gegner(room):
    await tables.four_against_twelve(room)
    await room.gm("/tisch einstellen", tempo="zuegig")
    while not (await room.world()).scene.blows:
        await _obvious_move(room)
    await _obvious_move(room)
    return Shot(room.anna)


async def undone(room):
    await tables.midgard_fight(room)
    await room.anna("/angriff", ziel="Ork", wuerfel="15 6")
    await room.gm.click("Hinnehmen")
    await room.gm("/zurueck")
    return Shot(room.anna)


async def ffw(room):
    await tables.ffw_fight(room)
    await room.gm("/tisch einstellen", tempo="zuegig")
    for _ in range(4):
        await _obvious_move(room)
    return Shot(room.anna)


async def _obvious_move(room):
    card = next(
        m
        for m in reversed(room.gm.history())
        if controls_of(m) and not m.pinned and not m.flags.ephemeral
    )
    await room.gm.click(controls_of(card)[0].label)
