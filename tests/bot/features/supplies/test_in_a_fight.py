"""Potions as a turn's action, and what a shot costs."""


from tests.bot.table import GOBLIN

ARCHER = "LP 90, AP 90, RW 10, 2x Kurzbogen +7, Keule +7, Vorrat: 3 Pfeile"


async def left(room, name):
    return [supply.count for supply in (await room.figure(name)).supplies]


async def test_a_potion_is_one_roll_for_lp_and_ap_and_the_turns_action(fight, anna, ben, gm):
    await gm("/vorrat geben", name="Heiltrunk (1W6)", ziel="alle", menge=2)
    await gm("/schaden", ziel="Alrik, Bera", lp="5", ap="8")
    assert "nicht am Zug" in await ben("/vorrat benutzen", name="Heiltrunk")
    assert "erhält 4 LP und 4 AP" in await anna("/vorrat benutzen", name="heil", wuerfel="4")
    assert "schon gehandelt" in await anna("/angriff", ziel="Ork")
    assert "schon gehandelt" in await anna("/vorrat benutzen", name="Heiltrunk")
    alrik = await fight.figure("Alrik")
    assert (alrik.lp, alrik.ap, await left(fight, "Alrik")) == (13, 16, [1])
    await gm("/zurueck")
    assert ((await fight.figure("Alrik")).lp, await left(fight, "Alrik")) == (9, [2])
    menus = await anna.click("Vorrat …")
    assert "für **Bera**" in await anna.choose("Aus dem Vorrat", "→ Bera", on=menus)
    assert (await fight.figure("Bera")).lp > 9 and await left(fight, "Alrik") == [1]


async def test_the_button_drinks_once_and_is_never_the_first(ffw, anna, gm):
    await anna("/figur setzen", werte="Vorrat: 2 Heiltrank (2W6)")
    await gm("/kampf gegner", name="Goblin", werte=f"{GOBLIN}, Vorrat: 1 Heiltrank (1W6)")
    await gm("/schaden", ziel="Goblin", lp="5")
    await gm("/kampf start")
    while await ffw.acting() != "Goblin":
        await gm("/kampf weiter")
    assert not [label for label in (await anna("/kampf status")).labels if "Heiltrank" in label]
    await gm.choose("Aus dem Vorrat", "Heiltrank", on=await gm.click("Mehr …"))
    assert await left(ffw, "Goblin") == [0]
    while await ffw.acting() != "Alrik":
        await gm("/kampf weiter")
    assert "🧪 Heiltrank (2W6)" not in (await anna("/kampf status")).labels
    await gm("/schaden", ziel="Alrik", lp="15")
    turn = await anna("/kampf status")
    assert turn.labels.index("🧪 Heiltrank (2W6)") > 0
    assert "noch 1" in await anna.click("Heiltrank", turn)
    assert "gilt nicht mehr" in await anna.click("Heiltrank", turn)
    assert 8 <= (await ffw.figure("Alrik")).lp <= 18 and await left(ffw, "Alrik") == [1]
