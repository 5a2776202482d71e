from tests.pictures import tables
from tests.pictures.stage import Shot


async def midgard_sheet(room):
    await tables.midgard(room)
    await room.anna("/figur zeigen")
    return Shot(room.anna)


async def ffw_sheet(room):
    await tables.ffw(room)
    await room.anna("/figur zeigen")
    return Shot(room.anna)


async def form(room):
    await room.gm("/tisch einrichten", regeln="midgard")
    return Shot(room.anna, form=await room.anna("/figur neu"))


async def change(room):
    await tables.midgard(room)
    await room.anna("/figur setzen", werte="LP 2, St 90, Klettern +13, Dolch +7")
    return Shot(room.anna)
