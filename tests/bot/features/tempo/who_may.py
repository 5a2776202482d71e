from tests.bot.rights import ALRIK, BOTH, GM, fight, idle, then


async def run_waits(room):
    await fight(room)
    await room.gm("/kampf gegner", name="Wolf", werte="LP 9, AP 9, RW 5, Biss +5 (1W6)", anzahl=2)
    while await room.acting() in ("Alrik", "Bera"):
        await room.gm("/kampf weiter")
    return await room.gm("/tisch einstellen", tempo="zuegig")


panel = then(fight, "anna", "Anders")

COMMANDS = {
    "figur einstellen": (BOTH, idle, {**ALRIK, "abwehr": "automatisch"}),
    "figur einstellen (von_hand)": (GM, fight, {"als": "Ork", "von_hand": True}),
    "kampf zuweisen": (GM, fight, {"wer": "Ork", "ziel": "Bera"}),
}
CONTROLS = {
    "anders": (BOTH, fight),
    "anhalten": (GM, then(fight, "gm", "/tisch einstellen", tempo="automatisch")),
    "lauf": (GM, run_waits),
    "schlag": (BOTH, panel),
    "tempo": (GM, fight),
    "vonhand": (GM, run_waits),
}
