"""What a reply says and asks about a stat block, wherever one is entered."""

import pytest

LOOSE = "LP 2W6+4, AP 15, Dolch +8, Notiz: hinkt"
DOUBTFUL = "LP 12, AP 15, Schwert +8, Schild +2"
ENTRANCES = [
    ("/figur neu", {"name": "Ulf"}, False),
    ("/figur setzen", {"als": "Alrik"}, False),
    ("/figur neu", {"name": "Ulf", "nsc": "gegner"}, True),
    ("/kampf gegner", {"name": "Ulf"}, True),
    ("/kampf gegner", {"name": "Ulf", "verborgen": True}, True),
    ("/figur setzen", {"als": "Ork"}, True),
    ("/vorlage speichern", {"name": "Ulf"}, True),
]


def weapons(figure):
    return {weapon.name: weapon.attack or weapon.defence for weapon in figure.weapons}


@pytest.mark.parametrize(("command", "options", "secret"), ENTRANCES)
async def test_notes_and_means_are_told(fight, gm, command, options, secret):
    reply = await gm(command, werte=LOOSE, **options)
    assert "Mittelwert statt Wurf: LP 2W6+4 → 11" in reply
    assert any("Notiz" in line and "hinkt" in line for line in reply.text.splitlines())
    assert ("2W6" in reply.public_text, "hinkt" in reply.public_text) == (not secret,) * 2


@pytest.mark.parametrize(("command", "options", "secret"), ENTRANCES)
async def test_doubts_are_asked_one_by_one(fight, gm, ben, command, options, secret):
    reply = await gm(command, werte=DOUBTFUL, **options)
    assert "„Schwert +8“ gemeint?" in reply and "gemeint" not in reply.public_text
    second = await gm.click("Kurzschwert", reply)
    assert "„Schild +2“ gemeint?" in second
    last = await gm.click("großer Schild", second)
    assert "zählt „Schild +2“ jetzt als großer Schild" in last
    assert "So lassen" not in last.labels
    seen = "\n".join(message.content for message in ben.history())
    assert ("Schwert +8" in seen, "großer Schild" in seen) == (not secret,) * 2
    if command == "/vorlage speichern":
        await gm("/kampf gegner", name="Ulf")
    figure = await fight.figure(options.get("als", "Ulf"))
    assert weapons(figure).items() >= {"Kurzschwert": 8, "großer Schild": 2}.items()


async def test_one_answer_serves_a_group_and_outlives_a_restart(midgard, gm):
    reply = await gm("/kampf gegner", name="Ork", werte="LP 9, AP 9, Axt +7", anzahl=3)
    await gm("/kampf entfernen", ziel="Ork 1")
    await midgard.restart()
    await gm.click("Streitaxt", reply)
    for name in ("Ork 2", "Ork 3"):
        assert weapons(await midgard.figure(name)) == {"Streitaxt": 7}
    await gm("/zurueck")
    assert not (await midgard.figure("Ork 2")).weapons


async def test_a_question_can_be_passed_over_and_called_back(room, anna):
    reply = await anna("/figur neu", name="Ulf", werte=DOUBTFUL, regeln="midgard")
    second = await anna.click("So lassen", reply)
    assert "bleibt" in await anna.click("So lassen", second)
    assert not (await anna("/figur setzen", werte="Reiten +9")).labels
    await anna.click("Langschwert", await anna("/figur setzen", werte="schwert +8"))
    assert weapons(await room.figure("Ulf")) == {"Langschwert": 8}


@pytest.mark.parametrize("since", [("/zurueck", {}), ("/figur setzen", {"werte": "Axt +9"})])
async def test_a_question_that_no_longer_holds_is_stale(midgard, gm, since):
    reply = await gm("/figur neu", name="Ulf", werte="LP 9, AP 9, Axt +7")
    await gm(since[0], **since[1])
    assert "gilt nicht mehr" in await gm.click("Streitaxt", reply)


async def test_a_form_and_a_file_ask_too(midgard, anna, ben):
    made = await anna.submit(await anna("/figur neu", werte=DOUBTFUL), name="Ulf", werte=DOUBTFUL)
    assert "Langschwert" in made.labels
    file = "e.csv", b"Name;LP;AP;Speer\nEdda;9;9;+6"
    assert "„Speer +6“ gemeint?" in await ben("/figur import", datei=file)


async def test_a_changed_attribute_is_spelt_out_with_its_old_value(fight, gm, anna):
    await anna("/figur setzen", werte="Gs 60")
    reply = await anna("/figur setzen", werte="GS 95, St 83")
    assert "Ausgeschrieben: Geschicklichkeit 60 → 95" in reply.public_text
    foe = await gm("/figur setzen", als="Ork", werte="RW 33")
    assert foe.private and "10 → 33" in foe


async def test_a_dissolved_table_comes_back_by_its_button(fight, gm):
    dissolved = await gm("/tisch aufloesen")
    await gm.click("Tisch zurückholen", dissolved)
    assert await fight.acting() == "Alrik"


async def test_that_button_undoes_nothing_else(midgard, gm):
    dissolved = await gm("/tisch aufloesen")
    await gm("/tisch einrichten", regeln="ffw")
    assert "gilt nicht mehr" in await gm.click("Tisch zurückholen", dissolved)
    assert (await midgard.world()).table.house.preset == "ffw"
