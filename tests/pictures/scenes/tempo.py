from tests.pictures import tables
from tests.pictures.stage import Shot


async def run_of_gegner(room):
    await tables.four_against_twelve(room)
    await room.gm("/tisch einstellen", tempo="zuegig")
    while not (await room.acting()).startswith("Ork"):
        await room.gm.click("Weiter")
    return Shot(room.gm)


async def another_attack(room):
    await tables.midgard_fight(room)
    await room.anna.click("Anders")
    return Shot(room.anna)
