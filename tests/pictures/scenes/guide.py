"""The pictures of the README and the Spielanleitung: one evening, further on in each."""

from rules.dice import rollers
from tests.bot.whole.test_evening import awaited, offered
from tests.pictures.stage import Shot

SEED = 38  # Hergard begins, the first hit is a plain one, and the party wins


async def figures(room):
    card = await room.gm.click("Midgard", on=await room.gm("/losspielen"))
    for player in (room.anna, room.ben):
        await player.click("Gib mir", on=card)
    return Shot(room.gm, 900)


async def turn(room):
    await figures(room)
    await room.gm.click("Gegner wählen")
    await room.gm.click("Leicht")
    rollers._SYSTEM.seed(SEED)
    await room.gm.click("Goblins")
    return Shot(room.anna, 1150)


async def _play_until(room, label):
    """Everybody takes the first control."""
    for _ in range(200):
        if (first := offered(room.gm)[0]).startswith(label):
            return
        await (await awaited(room)).click(first)
    raise AssertionError(f"{label} is never offered")


async def defence(room):
    await turn(room)
    await _play_until(room, "Abwehr")
    return Shot(await awaited(room), 560)


async def aftermath(room):
    await turn(room)
    await _play_until(room, "Kampf beenden")
    await room.gm.click("Kampf beenden")
    return Shot(room.anna, 680)


async def check(room):
    await figures(room)
    await room.gm("/probe", ausdruck="Klettern", grund="Die Burgmauer")
    await room.anna.click("Würfeln")
    return Shot(room.ben, 350)
