from tests.pictures import tables
from tests.pictures.stage import Shot


async def rolls(room):
    await tables.midgard(room)
    await room.anna("/wurf", ausdruck="Klettern+2", grund="Die Stadtmauer")
    await room.ben("/wurf", ausdruck="2W6+3")
    return Shot(room.anna)


async def odds(room):
    await room.anna("/chance", ausdruck="2W6+3", gegen="10")
    return Shot(room.anna)
