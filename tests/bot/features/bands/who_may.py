from tests.bot.whole.test_who_may import BOTH, GM, fight, then

CONTROLS = {
    "flucht": (GM, then(fight, "gm", "/kampf status")),
    "spaeter": (BOTH, fight),
}
