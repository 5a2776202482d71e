from tests.pictures import tables
from tests.pictures.stage import Shot


async def first_blow(room):
    await tables.midgard_fight(room)
    await room.anna("/angriff", ziel="Ork", wuerfel="15 4")
    await room.gm("/abwehr", wuerfel="3")
    return Shot(room.anna)


async def four_against_twelve(room):
    await tables.four_against_twelve(room)
    return Shot(room.anna, height=1700)


async def ffw(room):
    await tables.ffw_fight(room)
    return Shot(room.anna)
