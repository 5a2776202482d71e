"""Enter may take the first suggestion, so it must mean what was typed."""

import pytest

from tests.bot.table import FIGHTER, ORC


@pytest.mark.parametrize(
    ("command", "option", "typed"),
    [
        ("/vorlage speichern", "name", "Ork"),
        ("/vorlage formular", "name", "Ork"),
        ("/kampf gegner", "name", "Ork"),
        ("/makro speichern", "name", "Hieb"),
        ("/wurf", "ausdruck", "Hieb"),
        ("/regeln setzen", "regel", "waffen.Sense.schaden"),
    ],
)
async def test_a_new_name_comes_before_those_that_resemble_it(midgard, gm, command, option, typed):
    await gm("/vorlage speichern", name="Orkhäuptling", werte=ORC)
    await gm("/makro speichern", name="Hiebfolge", ausdruck="W6")
    assert (await gm.suggestions(command, option, typed))[0] == typed


async def test_the_exact_name_comes_before_longer_ones(midgard, gm, anna, ben):
    await gm("/kampf gegner", name="Beras Schatten", werte=ORC)
    await gm("/kampf start")
    assert await anna.suggestions("/angriff", "ziel", "bera") == ["Bera", "Beras Schatten"]
    assert (await anna.suggestions("/zauber", "ziel", "Alrik, Bera"))[0] == "Alrik, Bera"


async def test_ich_is_not_completed_to_another_figure(midgard, anna, ben):
    await ben("/figur neu", name="Friedrich", werte=FIGHTER)
    assert await anna.suggestions("/verband", "ziel", "ich") == ["ich", "Friedrich"]
