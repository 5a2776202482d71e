import json

from sqlalchemy import select

from bot.store.schema import players
from tests.bot.table import FIGHTER, ORC


async def hit(gm, typed):
    return await gm("/schaden", ziel=typed, ap="1")


async def test_a_players_name_means_their_active_figure(midgard, gm):
    clara = midgard.person("clara_99", nick="Clara (krank)")
    await clara("/figur neu", name="Ylva", werte=FIGHTER)
    await midgard.restart()
    for typed in ("clara", "@Clara", "clara_99", "Clara (krank)"):
        assert "**Ylva** verliert 1 AP" in await hit(gm, typed)
    both = await hit(gm, "Anna und Ben")
    assert "**Alrik** verliert" in both and "**Bera** verliert" in both
    assert "finde ich hier nicht" in await hit(gm, "Clar")
    assert "Alrik" in await gm("/wurf", ausdruck="Klettern", als="Anna")
    assert "Klettern" in await gm("/figur zeigen", als="Anna")
    assert (await clara("/wurf", ausdruck="Klettern", als="Anna")).private


async def test_figures_and_words_for_many_come_first_and_namesakes_are_asked_about(midgard, gm):
    await midgard.person("Gruppe")("/figur neu", name="Ylva", werte=FIGHTER)
    assert (await hit(gm, "Gruppe")).text.count("verliert") == 3
    await gm("/kampf gegner", name="Bengel", werte=ORC)
    assert "**Bengel** verliert" in await hit(gm, "Ben")
    await midgard.person("zweite", nick="Anna")("/figur neu", name="Zora", werte=FIGHTER)
    reply = await hit(gm, "Anna")
    assert reply.private and "Alrik" in reply and "Zora" in reply and "verliert" not in reply


async def test_the_names_are_exported_and_erased(midgard, gm, ben):
    clara = midgard.person("clara_99", nick="Clara")
    await clara("/figur neu", name="Ylva", werte=FIGHTER)
    data = json.loads(await (await clara("/daten export")).file())
    assert data["namen"] == ["Clara", "clara_99"]
    await clara.click("Alles löschen", on=await clara("/daten loeschen"))
    async with midgard.bot.database.reading() as connection:
        assert set(await connection.scalars(select(players.c.names))) == {"Anna", "Ben"}
