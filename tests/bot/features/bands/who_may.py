from tests.bot.rights import BOTH, GM, fight, then

CONTROLS = {
    "flucht": (GM, then(fight, "gm", "/kampf status")),
    "spaeter": (BOTH, then(fight, "anna", "Anders")),
}
