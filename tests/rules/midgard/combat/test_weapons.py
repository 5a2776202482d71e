from itertools import product

import pytest

from rules.fight import combat, turns
from rules.game import Strike
from rules.midgard.combat import rounds
from rules.midgard.events import MidgardReason
from tests.rules.midgard.table import DEFENDER, FIFTH, GAME, changed, fight, hit
from tests.rules.playing import Dice, made, refused

# Rounds until it tires, damage where every die shows 6, initiative, and whether it is two-handed.
WEAPONS = {
    "Dolch": (10, 5, 2, False),
    "Kurzschwert": (8, 6, 2, False),
    "Krummsäbel": (7, 6, 0, False),
    "Langschwert": (7, 7, 0, False),
    "Rapier": (9, 6, 3, False),
    "Keule": (6, 5, 0, False),
    "Handaxt": (7, 6, 0, False),
    "Streitkolben": (6, 6, 0, False),
    "Kriegshammer": (6, 6, 0, False),
    "Streitaxt": (6, 7, 0, False),
    "Leichter Speer": (8, 5, 1, False),
    "Stoßspeer": (7, 6, 2, False),
    "Lanze": (0, 6, 1, False),
    "Anderthalbhänder einhändig": (2, 7, -1, False),
    "Anderthalbhänder beidhändig": (5, 8, -1, True),
    "Bihänder": (4, 12, -2, True),
    "Schlachtbeil einhändig": (2, 7, -2, False),
    "Schlachtbeil beidhändig": (4, 9, -2, True),
    "Kriegsflegel": (3, 11, -3, True),
    "Hellebarde": (4, 11, -3, True),
    "Stabkeule": (4, 10, -3, True),
    "Stielhammer": (2, 12, -3, True),
    "Waffenloser Kampf": (10, 2, 2, False),
    "Kampfstab": (7, 6, 0, True),
    "Morgenstern": (2, 8, -2, False),
    "Peitsche": (7, 3, -1, False),
    "kleiner Schild": (7, None, 0, False),
    "großer Schild": (5, None, 0, False),
    "Parierdolch": (10, 5, 0, False),
    "Buckler": (9, 3, 0, False),
    "Tonfa": (9, 4, 0, False),
    "Sai": (9, 3, 0, False),
    "Katana einhändig": (4, 7, 0, False),
    "Katana beidhändig": (6, 7, 0, True),
    "Nunchaku": (6, 5, 0, False),
}
RANGED = {
    "Kurzbogen": 5,
    "Bogen": 6,
    "Langbogen": 7,
    "Kompositbogen": 7,
    "Handarmbrust": 5,
    "leichte Armbrust": 6,
    "schwere Armbrust": 11,
    "Schleuder": 6,
    "Stockschleuder": 10,
    "Wurfmesser": 5,
    "Wurfpfeil": 4,
    "Wurfaxt": 6,
    "Wurfhammer": 6,
    "Wurfkeule": 5,
    "Wurfspeer": 5,
    "Wurfspieß": 6,
}


def entry(name):
    return f"{name} +10/+1" if name in ("Parierdolch", "Buckler", "Tonfa", "Sai") else f"{name} +10"


def armed(weapons, game=GAME):
    return made(game, f"LP 14, AP 20, {weapons}")


def interval(figure, game=GAME):
    return rounds.interval(game.rules, figure)


def hands(figure):
    return figure.hand, figure.off_hand


def test_the_tables_here_cover_the_rule_set():
    assert len(WEAPONS) == 35
    assert set(GAME.rules.waffen) == {*WEAPONS, *RANGED}


@pytest.mark.parametrize("name", WEAPONS)
def test_each_weapon(name):
    rounds, damage, initiative, _ = WEAPONS[name]
    figure = armed(f"RW 60, {entry(name)}")
    assert interval(figure) == rounds
    assert GAME.initiative(figure, Dice(10))[0].total == 70 + initiative
    if damage:
        assert hit(f"LP 9, AP 9, {entry(name)}", (13, 6, 6)).damage == damage


@pytest.mark.parametrize("name", RANGED)
def test_each_ranged_weapon(name):
    assert hit(f"LP 9, AP 9, SchB +3, {name} +10", (13, 6, 6)).damage == RANGED[name]
    figure = armed(f"{name} +10, großer Schild +1")
    two_handed = name.lower().endswith(("bogen", "armbrust"))
    assert (figure.off_hand, interval(figure)) == (("", 0) if two_handed else ("großer Schild", 5))


def test_any_pair():
    figure = armed(", ".join(map(entry, WEAPONS)))
    for first, second in product([name for name in WEAPONS if "Schild" not in name], WEAPONS):
        (a, _, _, a_both), (b, _, _, b_both) = WEAPONS[first], WEAPONS[second]
        if a_both or b_both:
            with refused(MidgardReason.NEEDS_BOTH_HANDS):
                GAME.arms.equip(figure, first, second)
            continue
        third = (a + b) // 3
        expected = (third if third <= min(a, b) else min(a, b) - 1) if a and b else a + b
        assert interval(GAME.arms.equip(figure, first, second).figures[0]) == expected, (
            first,
            second,
        )


@pytest.mark.parametrize(
    ("weapons", "rounds"),
    [
        ("Langschwert +9, Kurzschwert +9, Nebenhand: Kurzschwert", 5),
        ("Rapier +9, Parierdolch +2", 6),
        ("Anderthalbhänder +9, kleiner Schild +2", 1),
        ("Anderthalbhänder +9", 5),
        ("Morgenstern +9, großer Schild +2", 2),
        ("Langschwert +9, kleiner Schild +2", 4),
        ("Kampfstab +9/+2", 7),
        ("Ringen +9", 10),
        ("Krummschwert +9", 7),
        ("Biss +9 (1W6)", 0),
        ("Biss +9 (1W6), Ermüdung 3", 3),
        ("Morgenstern +9, Ermüdung 0", 0),
    ],
)
def test_the_worked_pairs_and_a_sheets_own_number(weapons, rounds):
    assert interval(armed(weapons)) == rounds


def play_round(stage, weapon=None):
    """A attacks with that weapon and misses; without one, nobody does anything."""
    stage.roller = Dice(*([] if weapon is None else [2]), 20, 1)
    if weapon is not None:
        combat.attack(stage, stage.figures[1], stage.figures[2], Strike(weapon), False)
    turns.advance(stage)
    turns.advance(stage)
    return stage.figures[1].ap


@pytest.mark.parametrize(
    ("game", "left"),
    [
        (GAME, [20, 20, 19, 19, 18]),
        (changed({"ermuedung.aktiv": "aus"}), [20] * 5),
        (FIFTH, [20] * 5),
    ],
)
def test_only_rounds_of_fighting_count(game, left):
    stage = fight("LP 14, AP 20, RW 90, Morgenstern +5", DEFENDER, game=game)
    assert [play_round(stage, weapon) for weapon in ("", None, "", "", "")] == left


def test_the_count_goes_on_through_a_change_of_weapons_and_ends_with_the_fight():
    stage = fight("LP 14, AP 20, RW 90, Dolch +5, Kriegsflegel +5, Bogen +5", DEFENDER)
    weapons = ("Dolch", "Bogen", "Dolch", "Kriegsflegel", "Dolch")
    assert [play_round(stage, weapon) for weapon in weapons] == [20, 20, 20, 19, 19]
    assert (stage.figures[1].strain, GAME.leave_fight(stage.figures[1]).strain) == (1, 0)


@pytest.mark.parametrize(("answer", "counts"), [("abwehr", True), ("hinnehmen", False)])
def test_defending_counts_too(answer, counts):
    figure = GAME.answer(armed("Ermüdung 1"), hit(), answer, 0, True, Dice(15)).figures[0]
    [after] = GAME.end_round([figure]).figures or [figure]
    assert after.ap == figure.ap - counts


def test_a_bare_name_takes_the_grip_that_the_other_hand_allows():
    assert hit("LP 9, AP 9, Schlachtbeil +10").damage == 7
    assert hit("LP 9, AP 9, Schlachtbeil +10, Buckler +1").damage == 5


def test_attacking_takes_the_weapon_in_hand():
    figure = armed("Langschwert +9, Keule +9, Bihänder +9, Parierdolch +8/+2")

    def after(weapon):
        return hands(GAME.attack(figure, figure, Strike(weapon), True, Dice(2)).figures[0])

    assert GAME.strikes(figure) == [Strike("Langschwert"), Strike("Parierdolch")]
    assert after("Parierdolch") == ("Langschwert", "Parierdolch")
    assert after("Keule") == ("Keule", "Parierdolch")
    assert after("Bihänder") == ("Bihänder", "")


@pytest.mark.parametrize(
    ("first", "second", "held"),
    [
        (None, None, ("Langschwert", "kleiner Schild")),
        ("dolch", None, ("Dolch", "kleiner Schild")),
        ("Bogen", None, ("Bogen", "")),
        ("Buckler", None, ("Langschwert", "Buckler")),
        (None, "Dolch", ("Langschwert", "Dolch")),
        (None, "nichts", ("Langschwert", "")),
        ("nichts", "keine", ("", "")),
    ],
)
def test_equip(first, second, held):
    figure = armed("Langschwert +9, Dolch +9, Bogen +9, kleiner Schild +2, Buckler +1")
    assert hands(GAME.arms.equip(figure, first, second).figures[0]) == held


@pytest.mark.parametrize(
    ("game", "sheet", "total", "tiebreak"),
    [
        (GAME, "RW 80, Gw 30", 93, 80),
        (GAME, "Gw 30", 43, 30),
        (GAME, "St 30", 63, 50),
        (changed({"initiative.wurf": "1W20+RW/10+Waffe"}), "RW 85", 21, 85),
        (FIFTH, "RW 80, Gw 30", 30, 0),
    ],
)
def test_initiative(game, sheet, total, tiebreak):
    roll, tie = game.initiative(armed(f"Rapier +9, {sheet}", game), Dice(10))
    assert (roll.total, tie) == (total, tiebreak)


@pytest.mark.parametrize(("switch", "order"), [("an", [2, 1]), ("aus", [1, 2])])
def test_initiative_each_round(switch, order):
    stage = fight(DEFENDER, DEFENDER, game=changed({"initiative.jede_runde": switch}))
    stage.roller = Dice(1, 20)
    turns.advance(stage)
    turns.advance(stage)
    assert stage.scene.members == order
