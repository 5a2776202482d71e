from tests.bot.importers.files import moam


def runa(*gear):
    return "r.json", moam(ausruestung=[{"name": name, "anzahl": count} for name, count in gear])


async def test_a_new_import_keeps_the_counts_and_shows_where_the_file_differs(midgard, anna):
    await anna("/figur import", datei=runa(("Bolzen", 30), ("Heiltrunk (1W6)", 2)))
    await anna("/figur setzen", werte="Vorrat: 12 Bolzen, 1 Schlüssel")
    review = await anna("/figur import", datei=runa(("bolzen", 30), ("Seil", 1)))
    assert "Neu: Vorrat: 1 Seil" in review and "Bolzen: 12 (Datei: 30)" in review
    await anna("/figur setzen", werte="Vorrat: 11 Bolzen")
    await anna.click("Aktualisieren", review)
    counts = {supply.name: supply.count for supply in (await midgard.figure("Runa")).supplies}
    assert counts == {"Bolzen": 11, "Heiltrunk (1W6)": 2, "Schlüssel": 1, "Seil": 1}


async def test_a_sheets_own_numbers_for_a_spell_outlast_a_new_import(midgard, anna):
    file = "r.json", moam(zauber=[{"name": "Feuerlanze (R)"}, {"name": "Angst"}])
    await anna("/figur import", datei=file)
    await anna("/figur setzen", werte="Zauber Feuerlanze (R) (1 AP, 2W6), Zauber Angst (5 AP)")
    assert "genau diese Werte" in await anna("/figur import", datei=file)
    assert [spell.cost for spell in (await midgard.figure("Runa")).spells] == [1, 5]
