from bot.store import loading
from bot.store.schema import documents
from bot.store.world import SPELLS


async def steps_of_loading(database, channel):
    """Counts SQLite's instructions, which grow with every row that it looks at."""
    steps = []
    async with database.transaction() as connection:
        table = (await loading.world(connection, channel)).table
        driver = (await connection.get_raw_connection()).driver_connection
        await driver.set_progress_handler(lambda: steps.append(1), 1)
        await loading.world(connection, channel)
        await driver.set_progress_handler(None, 1)
    return table, len(steps)


async def test_a_command_does_not_read_through_the_zauberbuch(room):
    await room.gm("/tisch einrichten", regeln="midgard")
    database, channel = room.bot.database, room.channel.id
    table, without = await steps_of_loading(database, channel)
    spell = {"kind": SPELLS, "guild_id": table.guild, "table_id": table.id, "stamp": 1, "doc": ""}
    async with database.transaction() as connection:
        await connection.execute(documents.insert(), [spell | {"id": n} for n in range(500)])
    assert 0 < (await steps_of_loading(database, channel))[1] < without + 50
