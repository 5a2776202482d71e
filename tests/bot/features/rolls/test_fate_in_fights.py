import asyncio

import pytest

from tests.bot.features.rolls.test_fate import FATE, points
from tests.bot.table import CASTER, ORC, controls_of, label_of, text_of


@pytest.fixture
async def duel(midgard, gm, anna):
    """Alrik with 2 SG against an Ork who acts by itself."""
    await anna("/figur setzen", werte="SG 2")
    await midgard.ben("/figur setzen", werte="RW 5")
    await gm("/kampf gegner", name="Ork", werte=ORC.replace("RW 10", "RW 50"))
    await gm("/tisch einstellen", tempo="automatisch")
    await gm("/kampf start")
    return midgard


async def points_of(room, name):
    figure = await room.figure(name)
    return figure.lp, figure.ap


async def test_a_missed_attack_hits_and_the_gegner_keep_their_dice(duel, gm, anna, fall):
    fall(3, 17, 4)
    await anna("/angriff", ziel="Ork")
    missed = await duel.world()
    (blow,) = missed.scene.blows
    assert (blow.total, blow.damage) == (24, 5)
    fall(15, 2, 3, 19, 19, 19)
    await anna.click(FATE)
    (again,) = (await duel.world()).scene.blows
    assert (again.total, again.damage) == (24, 5)
    assert await points_of(duel, "Ork") == (10, 12) and await points(duel) == 1
    undone = await gm("/zurueck")
    now = await duel.world()
    assert (now.scene, now.figures) == (missed.scene, missed.figures)
    await gm.click("Wiederherstellen", on=undone)
    assert await points_of(duel, "Ork") == (10, 12) and await points(duel) == 1
    await gm("/zurueck")
    await gm("/zurueck")
    assert await duel.acting() == "Alrik" and not (await duel.world()).scene.blows


async def test_what_is_taken_back_is_struck_through_until_that_is_undone(duel, gm, anna, fall):
    fall(3, 2)
    await anna("/angriff", ziel="Ork")
    fall(15, 2, 3)
    await anna.click(FATE)
    assert any("~~💨" in text_of(message) for message in anna.history())
    await gm("/zurueck")
    assert not any("~~💨 **Alrik" in text_of(message) for message in anna.history())


async def test_a_failed_defence_takes_the_wound_back(duel, anna, fall):
    fall(3, 17, 4)
    await anna("/angriff", ziel="Ork")
    fall(2)
    await anna("/abwehr")
    assert await points_of(duel, "Alrik") == (9, 15)
    fall(19)
    await anna.click(FATE)
    assert (await duel.figure("Alrik")).lp == 14 and await points(duel) == 1
    assert await duel.acting() == "Bera"


async def test_an_unasked_defence_within_a_run_leaves_what_came_before(duel, anna, fall):
    await anna("/figur einstellen", abwehr="automatisch")
    fall(15, 2, 3, 17, 4, 2)
    await anna("/angriff", ziel="Ork")
    fall(19)
    await anna.click(FATE)
    assert await points_of(duel, "Ork") == (10, 12)
    assert (await duel.figure("Alrik")).lp == 14 and await duel.acting() == "Bera"


async def test_a_fumble_goes_with_its_consequence_and_a_second_failure_is_final(duel, anna, fall):
    fall(1, 95, 2)
    failed = await anna("/angriff", ziel="Ork")
    fall(3)
    again = await anna.click(FATE)
    alrik = await duel.figure("Alrik")
    assert (alrik.hand, alrik.effects, alrik.criticals) == ("Langschwert", (), ())
    assert not any(FATE in label for label in again.labels) and "Patzer" in failed


async def test_it_lasts_until_another_person_acts(fight, gm, anna, ben, fall):
    await anna("/figur setzen", werte="SG 2")
    await anna("/angriff", ziel="Ork", wuerfel="3")
    await anna.click("Weiter")
    assert "nicht deine Figur" in await ben.click(FATE)
    fall(4)
    await anna.click(FATE)
    assert await fight.acting() == "Alrik" and await points(fight) == 1
    await gm("/zurueck")
    assert await fight.acting() == "Bera"
    await ben("/vorrat aendern", name="Fackel", menge="+1")
    assert "zu spät" in await anna.click(FATE) and await points(fight) == 2


async def test_a_double_tap_costs_one_point(duel, anna, fall):
    fall(3, 2, 4)
    await anna("/angriff", ziel="Ork")
    await asyncio.gather(anna.click(FATE), anna.click(FATE))
    assert await points(duel) == 1


async def test_a_spell_is_paid_once_and_a_resistenz_is_repeated(midgard, gm, anna, ben, fall):
    await anna("/figur setzen", werte="SG 2")
    await ben("/figur neu", name="Mira Silberhaar von Corrinis", werte=f"{CASTER}, SG 1")
    await ben("/figur setzen", werte="Zauber Schmerz (1 AP, 1W6, Resistenz)", als="Mira")
    await ben("/zauber", name="Schmerz", ziel="Alrik", als="Mira", wuerfel="2")
    await midgard.restart()
    fall(12, 4)
    await ben.click("Mira: Schicksalsgunst (1)")
    assert (await midgard.figure("Mira Silberhaar von Corrinis")).ap == 8
    await anna("/abwehr", wuerfel="2")
    assert (await midgard.figure("Alrik")).lp == 10
    fall(19)
    await anna.click(FATE)
    assert (await midgard.figure("Alrik")).lp == 14


async def test_a_long_spell_does_not_use_its_entered_die_twice(fight, gm, anna, fall):
    await anna(
        "/figur setzen", werte="SG 2, Zaubern +15, Zauber Bann (1 AP, 1W6, Zauberdauer 20 s)"
    )
    await anna("/zauber", name="Bann", ziel="Ork", wuerfel="2")
    for _ in range(3):
        await gm("/kampf weiter")
    fall(12, 4)
    await anna.click(FATE)
    assert [blow.total for blow in (await fight.world()).scene.blows] == [27]


async def test_a_verband_leaves_the_other_patients_as_they_are(midgard, gm, anna, fall):
    await anna("/figur setzen", werte="SG 2")
    await gm("/schaden", ziel="Alrik, Bera", lp="6")
    await anna("/verband", ziel="Alrik, Bera", wuerfel="2 15 3")
    fall(15, 5)
    await anna.click(FATE)
    assert [(await midgard.figure(name)).lp for name in ("Alrik", "Bera")] == [13, 11]
    assert await points(midgard) == 1


async def test_the_time_of_a_verband_passes_once(midgard, gm, anna, fall):
    await anna("/figur setzen", werte="SG 2")
    await gm("/schaden", ziel="Bera", lp="6")
    await anna("/verband", ziel="Bera", wuerfel="2")
    then = (await gm("/zeit")).text
    fall(15, 5)
    await anna.click(FATE)
    assert (await gm("/zeit")).text == then and await points(midgard) == 1


@pytest.mark.parametrize("tempo", ["einzeln", "zuegig", "automatisch"])
async def test_it_works_in_a_thread_after_a_restart(midgard, gm, anna, ben, fall, tempo):
    await anna("/figur setzen", werte="SG 2")
    await gm("/tisch einstellen", tempo=tempo)
    thread = await midgard.thread("Keller")
    gm, anna = gm.at(thread), anna.at(thread)
    await gm("/kampf gegner", name="Ork", werte=ORC)
    await gm("/kampf start")
    await anna("/angriff", ziel="Ork", wuerfel="3")
    await midgard.restart()
    fall(15, 2, 3)
    await anna.click(FATE)
    if tempo == "einzeln":
        await gm("/abwehr", wuerfel="3")
    assert await points(midgard) == 1
    assert "10/" in await gm("/figur zeigen", als="Ork")


async def test_a_spell_of_the_zauberbuch_is_repeated_outside_a_fight(midgard, gm, anna, fall):
    await anna("/figur setzen", werte="SG 2, Zaubern +15, Zauber Heilen von Wunden")
    await gm("/schaden", ziel="Bera", lp="6")
    hurt = (await midgard.figure("Bera")).lp
    await anna("/zauber", name="Heilen von Wunden", ziel="Bera", wuerfel="2")
    paid, then = (await midgard.figure("Alrik")).ap, (await gm("/zeit")).text
    fall(12, 4)
    await anna.click(FATE)
    assert (await midgard.figure("Bera")).lp == hurt + 4
    assert ((await midgard.figure("Alrik")).ap, (await gm("/zeit")).text) == (paid, then)


async def test_dice_after_an_own_weiter_cannot_be_wiped(duel, gm, anna, fall):
    await anna("/figur setzen", werte="2x Langschwert +10 (1W6+3)")
    fall(3)
    missed = await anna("/angriff", ziel="Ork")
    fall(17, 4)
    await anna("/kampf weiter")
    assert "zu spät" in await anna.click(FATE, on=missed) and await points(duel) == 2


async def test_the_button_leaves_the_card_when_play_has_gone_on(duel, anna, fall):
    fall(3, 17, 4)
    missed = await anna("/angriff", ziel="Ork")
    assert any(FATE in label for label in missed.labels)
    fall(19)
    await anna.click(missed.labels[0])
    labels = [label_of(one) for message in anna.history() for one in controls_of(message)]
    assert not any(FATE in label for label in labels)


async def test_a_hidden_gegner_stays_hidden_when_a_run_is_played_anew(duel, gm, anna, fall):
    await gm("/kampf gegner", name="Lauerer", werte=ORC, verborgen=True)
    fall(3, 17, 4)
    await anna("/angriff", ziel="Ork")
    fall(15, 2, 3)
    assert "Lauerer" not in await anna.click(FATE) and await points(duel) == 1
    assert not any("Lauerer" in text_of(message) for message in anna.history())


@pytest.mark.parametrize(("ground", "turns"), [({}, 0), ({"abstand": 60}, 1)])
async def test_a_repeated_shot_unloads_as_the_first_did(midgard, gm, anna, fall, ground, turns):
    await anna("/figur setzen", werte="SG 2, schwere Armbrust +10")
    await gm("/kampf gegner", name="Ork", werte=ORC.replace("RW 10", "RW 5"))
    await gm("/kampf start", **ground)
    fall(3)
    await anna("/angriff", ziel="Ork", waffe="schwere Armbrust")
    assert len((await midgard.world()).scene.unloaded) == turns
    fall(19, 3, 3)
    await anna.click(FATE)
    scene = (await midgard.world()).scene
    assert scene.blows and len(scene.unloaded) == turns
