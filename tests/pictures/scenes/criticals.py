from tests.pictures import tables
from tests.pictures.stage import Shot


async def critical_hit(room):
    await tables.midgard_fight(room)
    await room.anna("/angriff", ziel="Ork", wuerfel="20 2 33")
    await room.gm("/abwehr", wuerfel="3")
    return Shot(room.gm)
