from tests.bot.rights import ALL, GM, idle

COMMANDS = {
    "zauberbuch export": (ALL, idle, {}),
    "zauberbuch import": (GM, idle, {"datei": ("zauber.csv", b"Name;AP\nNebelhand;2")}),
    "zauberbuch setzen": (GM, idle, {"name": "Nebelhand", "werte": "2 AP"}),
    "zauberbuch zeigen": (ALL, idle, {}),
}
CONTROLS = {}
