from tests.bot.rights import GM, fight, idle, then

poisoned = then(fight, "gm", "/effekt setzen", ziel="Alrik", name="Gift", runden=2, schaden="1")

COMMANDS = {"zeit": (GM, idle, {"dauer": "1 h"})}
CONTROLS = {"gift": (GM, then(poisoned, "gm", "/kampf ende"))}
