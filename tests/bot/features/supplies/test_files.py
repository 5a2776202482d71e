"""Supplies that come from a file, and the way back."""

from tests.bot.importers.files import moam


def runa(bolts, **more):
    gear = {"Armbrustbolzen": bolts, "Heiltrunk (1W6)": 2, **more}
    return "r.json", moam(ausruestung=[{"name": n, "anzahl": count} for n, count in gear.items()])


async def since(player):
    return await player.click("seit dem Import", await player("/vorrat zeigen"))


async def test_a_player_gets_what_has_changed_since_the_last_import(room, anna, gm):
    await gm("/tisch einrichten", regeln="midgard")
    await anna("/figur import", datei=runa(30, Seil=1))
    await gm("/schaden", ziel="Runa", lp="4", ap="4")
    assert "alles wie im letzten Import" in await since(anna)
    await anna("/vorrat benutzen", name="Heiltrunk", wuerfel="1")
    await anna("/vorrat aendern", name="Armbrustbolzen", menge="-8")
    await anna("/figur entfernen", wert="Seil")
    await gm("/vorrat geben", name="GS", ziel="alle", menge=50)
    await anna("/figur setzen", werte="Jonglieren +9")
    assert (await since(anna)).text.splitlines()[1:-1] == [
        "- Armbrustbolzen: 30 → **22** (-8)",
        "- Heiltrunk (1W6): 2 → **1** (-1)",
        "- Seil: 1 → **0** (-1)",
        "- GS: 0 → **50** (+50)",
        "- Neu: Jonglieren +9",
    ]
    await gm("/zurueck")
    await anna.click("Datei merken", await anna("/figur import", datei=runa(22)))
    assert (await since(anna)).text.splitlines()[1:-1] == [
        "- Heiltrunk (1W6): 2 → **1** (-1)",
        "- GS: 0 → **50** (+50)",
    ]
    assert "Datei merken" not in (await anna("/figur import", datei=runa(22))).labels


async def test_a_spreadsheet_brings_supplies_to_ffw(ffw, gm):
    sheet = 'Name;LP;Stärke;Gold;Pfeile;Ausrüstung\nDara;12;5;40;20;"2 Heiltrank (1W6), Seil"'
    await gm("/figur import", datei=("d.csv", sheet.encode()))
    counts = {supply.name: supply.count for supply in (await ffw.figure("Dara")).supplies}
    assert counts == {"GS": 40, "Pfeile": 20, "Heiltrank (1W6)": 2, "Seil": 1}
