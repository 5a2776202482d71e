from tests.bot.table import ORC
from tests.pictures import tables
from tests.pictures.stage import Shot

_TWELVE = "Oger Troll Wolf Bär Ghul Räuberhauptmann Hexe Ratte Spinne Wicht Drache Golem"


async def _after_some_blows(room):
    for attacker, target in (("Alrik", "Ork 1"), ("Bera", "Ork 2"), ("Ork 1", "Alrik")):
        await room.gm("/angriff", als=attacker, ziel=target, wuerfel="2")
    for target, lp in (("Ork 1", "9"), ("Ork 2", "3"), ("Ork 3", "30"), ("Alrik", "5")):
        await room.gm("/schaden", ziel=target, lp=lp, ap="4")
    await room.gm("/effekt setzen", ziel="Bera", name="Segen", runden=2)


async def band(room):
    await tables.four_against_twelve(room)
    await _after_some_blows(room)
    await room.anna("/kampf status")
    await room.gm("/kampf status")
    return Shot(room.gm, height=1300)


async def sixteen_names(room):
    await tables.four_against_twelve(room)
    await room.gm("/kampf ende")
    for name in _TWELVE.split():
        await room.gm("/kampf gegner", name=name, werte=ORC)
    await room.gm("/kampf start")
    await room.gm("/kampf status")
    return Shot(room.gm)
