from tests.bot.rights import BOTH, GM, fight, healer, idle, then

over = then(healer, "gm", "/kampf ende")
awarding = then(over, "gm", "Talentpunkte vergeben")
awarded = then(awarding, "gm", "2")

CONTROLS = {
    "belohnen": (GM, awarding),
    "lohn": (GM, over),
    "lohnfrage": (GM, awarding),
    "lohnzahl": (GM, then(awarding, "gm", "Anders"), "7", "Alrik"),
    "nachtruhe": (GM, then(fight, "gm", "/kampf ende")),
    "steigern": (BOTH | {"player"}, awarded),  # each their own figure
    "stufe": (BOTH, then(awarded, "anna", "Steigern")),
    "ungelernt": (BOTH, then(idle, "anna", "/verband", ziel="Alrik")),
    "versorgen": (BOTH, over),
}
