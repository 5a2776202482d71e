from tests.pictures.stage import Shot


async def spellbook(room):
    await room.gm("/tisch einrichten", regeln="midgard")
    file = b"Name;AP;Beschreibung\nSchlaf;2:Gr;\nNebelhand;var;grau\nGlutpfeil;3;"
    await room.gm("/zauberbuch import", datei=("zauber.csv", file))
    await room.gm("/zauberbuch zeigen", name="Segnen")
    await room.gm("/zauberbuch zeigen", name="Schlaf")
    return Shot(room.gm)
