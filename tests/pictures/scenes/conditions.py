from tests.pictures.stage import Shot


async def poison_after_a_fight(room):
    await room.gm("/tisch einrichten", regeln="midgard")
    await room.anna("/figur neu", name="Alrik", werte="LP 14, AP 20, RW 99, Langschwert +10")
    await room.gm("/kampf gegner", name="Ghul", werte="13 LP, 17 AP - Klaue+7 (1W6 & Lähmung)")
    await room.gm("/kampf start")
    await room.gm("/angriff", als="Ghul", ziel="Alrik", wuerfel="18 1")
    await room.anna("/abwehr", wuerfel="2")
    await room.gm("/effekt setzen", ziel="Alrik", name="gelähmt", dauer="10 min")
    await room.gm("/effekt setzen", ziel="Alrik", name="Gift", runden=3, schaden="1W3")
    await room.gm("/kampf ende")
    await room.gm("/zeit", dauer="1 h")
    return Shot(room.anna, height=1300)
