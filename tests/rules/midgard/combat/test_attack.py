from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from rules.dice.walk import walk
from rules.fight import combat
from rules.game import Strike
from rules.midgard.events import CriticalRolled, DeathRolled, MidgardReason
from rules.model.figure import Effect
from rules.refusal import GameReason
from tests.rules.midgard.table import ATTACKER, DEFENDER, FIFTH, GAME, changed, fight, hit
from tests.rules.playing import Dice, made, refused


def exchange(roller):
    defender = made(GAME, DEFENDER, 2)
    step = GAME.attack(made(GAME, ATTACKER), defender, Strike(), True, roller)
    if not step.blows:
        return "miss", 0, 0
    step = GAME.answer(defender, step.blows[0], "abwehr", 0, True, roller)
    told = step.events[0]
    return "light" if told.check.success else "heavy", told.ap, 14 - step.figures[0].lp


def attack(attacker, target, *faces, in_fight=True, game=GAME, **strike):
    figures = made(game, attacker), made(game, target, 2)
    step = game.attack(*figures, Strike(**strike), in_fight, dice := Dice(*faces))
    assert not dice.left
    return step


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ((13, 4, 15), ("light", 2, 0)),
        ((13, 4, 6), ("light", 6, 0)),
        ((13, 4, 5), ("heavy", 7, 5)),
        ((13, 4, 20, 50), ("light", 0, 0)),
        ((10, 1, 19), ("light", 0, 0)),
        ((9,), ("miss", 0, 0)),
        ((20, 4, 50, 19), ("heavy", 7, 5)),
        ((20, 4, 50, 20, 50), ("light", 0, 0)),
    ],
)
def test_the_worked_cases(faces, result):
    assert exchange(dice := Dice(*faces)) == result
    assert not dice.left


def test_the_example_over_all_dice():
    shares = Counter()
    for chance, (outcome, _, _) in walk(exchange, 2000):
        shares[outcome] += chance
    assert shares == {
        "miss": Fraction(9, 20),
        "light": Fraction(17, 50),
        "heavy": Fraction(21, 100),
    }


def test_naturals_decide_whatever_the_total():
    assert hit("LP 9, AP 9, Dolch -5", (20, 1, 50)).total == 15
    fumble = attack("LP 9, AP 9, Dolch +30", DEFENDER, 1, 77)
    assert not fumble.blows
    table = fumble.events[-1]
    assert (table.table, table.success, table.roll.total) == ("attack", False, 77)


@pytest.mark.parametrize(
    ("sheet", "damage"),
    [
        ("Langschwert +10", 5),
        ("Langschwert +10, SchB +2", 7),
        ("Langschwert +10, St 83, Gs 70", 8),
        ("Langschwert +10, St 59, Gs 59", 5),
        ("Langschwert +10, St 83", 5),
        ("Langschwert +10, St 83, Gs 70, SchB 0", 5),
        ("Langschwert +10 (1W6), SchB +2", 4),
        ("Bogen +10, SchB +2", 4),
        ("Azurklinge [Streitaxt] +10, SchB +2", 7),
        ("Faustkampf +10, SchB -2", 0),
    ],
)
def test_damage_and_the_schadensbonus(sheet, damage):
    assert hit(f"LP 9, AP 9, {sheet}").damage == damage


@pytest.mark.parametrize(
    ("situation", "total", "defence"),
    [
        ("von hinten", 21 + 8, 0),
        ("ziel_liegt", 21 + 10, 0),
        ("ueberstuerzt", 21, 0),
        ("spontan", 21 + 2, 0),
        ("überrascht", 21 + 6, -4),
        ("von, überr", 21 + 8, -4),
    ],
)
def test_situations(situation, total, defence):
    blow = hit(faces=(17, 1), situation=situation)
    assert (blow.total, sum(term.value for term in blow.defence_terms)) == (total, defence)


def test_modifiers_and_effects_count():
    blessed = made(GAME, ATTACKER, effects=(Effect("Segen", attack=2),))
    strike = Strike(modifier=-1, defence_modifier=3)
    (blow,) = GAME.attack(blessed, made(GAME, DEFENDER, 2), strike, True, Dice(13, 4)).blows
    assert (blow.total, blow.defence_terms[0].value) == (24, 3)


@pytest.mark.parametrize("game", [GAME, FIFTH])
@pytest.mark.parametrize(
    ("attacker", "target", "total"),
    [
        ("AP 0/9", "LP 14, AP 20", 16),
        ("AP 9", "LP 14, AP 0/20", 24),
        ("AP 9", "LP 3/14, AP 20", 24),
        ("AP 9", "LP 3/14, AP 0/20", 24),
        ("AP 9", "LP 3, AP 20", 20),
    ],
)
def test_states_change_the_attack(game, attacker, target, total):
    faces = (10, 1) if total >= 20 else (10,)
    step = attack(f"LP 9, {attacker}, Dolch +10", target, *faces, in_fight=False, game=game)
    assert step.events[0].check.roll.total == total


def test_a_helpless_target_is_hit_at_once_only_in_a_fight():
    step = attack(ATTACKER, "LP 14, AP 0/20, LR", 10, 4)
    assert (step.blows, step.figures[1].lp) == ((), 9)
    assert attack(ATTACKER, "LP 14, AP 0/20", 10, 4, in_fight=False).blows
    assert attack(ATTACKER, "LP 14, AP 0/20", 10, 4, game=FIFTH).blows


def test_the_table_roll_comes_after_the_death_roll():
    *_, death, table = attack(ATTACKER, "LP 3/14, AP 5", 20, 2, 6, 88).events
    assert (type(death), death.roll.total) == (DeathRolled, 6)
    assert (type(table), table.roll.total) == (CriticalRolled, 88)


def test_what_is_no_attack():
    with refused(MidgardReason.NO_WEAPON):
        attack("LP 9, AP 9, kleiner Schild +2", DEFENDER)
    with refused(MidgardReason.ONLY_DEFENDS):
        attack(DEFENDER, DEFENDER, weapon="klein")
    with refused(MidgardReason.UNKNOWN_WEAPON, near=["Langschwert"]):
        attack(ATTACKER, DEFENDER, weapon="Langschwret")
    with refused(MidgardReason.UNKNOWN_SITUATION):
        attack(ATTACKER, DEFENDER, situation="im Dunkeln")
    with refused(GameReason.NOT_IN_THIS_GAME):
        stage = fight(ATTACKER, DEFENDER)
        combat.attack(stage, stage.figures[1], stage.figures[2], Strike(kind="magisch"), True)


def test_several_attacks_in_a_turn_are_all_with_one_weapon():
    stage = fight("LP 9, AP 9, 2x Klaue +7 (1W6), Biss +8 (1W6)", DEFENDER)

    def strike(weapon, free=False):
        stage.roller = Dice(2)
        combat.attack(stage, stage.figures[1], stage.figures[2], Strike(weapon), free)

    strike("")
    with refused(GameReason.NO_ACTION_LEFT):
        strike("Biss")
    strike("kla")
    with refused(GameReason.NO_ACTION_LEFT):
        strike("Klaue")
    strike("Biss", free=True)
    assert stage.scene.used == ("Klaue", "Klaue", "Biss")


def test_a_group_changes_the_rolls():
    game = changed({"erfolgswurf.ziel": "15", "erfolgswurf.kritisch_ab": "19"})
    assert hit(faces=(5, 1), game=game).total == 15
    assert attack(ATTACKER, DEFENDER, 19, 1, 50, game=game).events[0].check.critical
    muddy = changed({"lagen.im Schlamm.angriff": "-3"})
    assert hit(game=muddy, situation="im Schlamm").total == 20


def test_a_miss_outside_a_fight_changes_nothing():
    figure = made(GAME, ATTACKER)
    assert GAME.attack(figure, replace(figure, id=2), Strike(), False, Dice(2)).figures == (figure,)
