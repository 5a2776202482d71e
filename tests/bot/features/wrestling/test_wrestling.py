from tests.bot.table import ORC

BERA_WINS = "1 20 1 20 1 20"


async def test_a_challenge_waits_for_the_other_owner_and_leaves_sheets_alone(midgard, anna, ben):
    before = (await midgard.world()).figures
    challenge = await anna("/armdruecken", gegner="Bera", wuerfel=BERA_WINS)
    assert [user.id for user in challenge.messages[0].mentions] == [ben.id]
    assert (await anna.click("Annehmen")).private
    assert "Alrik ▫️🤝▫️▫️▫️ Bera" in await ben.click("Annehmen")
    assert (await ben.click("Annehmen")).private
    await midgard.restart()
    assert "Runde 2" in await anna.click("Nächste Runde")
    last = await ben.click("Nächste Runde")
    assert last.text.endswith("**Bera gewinnt**")
    assert not last.labels
    assert (await midgard.world()).figures == before


async def test_it_can_be_declined(midgard, anna, ben):
    await anna("/armdruecken", gegner="Bera")
    assert (await midgard.person("Fremde").click("Ablehnen")).private
    assert "**Bera** lehnt ab" in await ben.click("Ablehnen")
    assert (await ben.click("Annehmen")).private


async def test_the_gm_needs_no_consent(ffw, gm):
    dice = "1 1 6 6 " * 3
    reply = await gm("/armdruecken", gegner="Bera", als="Alrik", sofort=True, wuerfel=dice)
    assert "Bera gewinnt" in reply


async def test_sofort_plays_out_once_accepted(midgard, anna, ben):
    await anna("/armdruecken", gegner="Bera", sofort=True, wuerfel=BERA_WINS)
    assert "Bera gewinnt" in await ben.click("Annehmen")


async def test_a_wrong_face_for_a_later_round_is_refused_at_once(midgard, anna):
    assert "keine 21" in await anna("/armdruecken", gegner="Bera", wuerfel="10 12 21")


async def test_a_foe_keeps_its_numbers(midgard, gm):
    await gm("/kampf gegner", name="Wirt", werte=f"{ORC}, KAW 9")
    reply = await gm("/armdruecken", gegner="Alrik", als="Wirt", wuerfel="5 5")
    assert "Wirt: 14\n" in reply
    assert "eingegeben: ? 5\n" in reply
    assert "noch 14" not in reply


async def test_not_in_a_fight(fight, anna):
    assert "steckt in einem Kampf" in await anna("/armdruecken", gegner="Bera")
