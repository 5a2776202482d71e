from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.dice.rollers import Roller
from rules.dice.walk import walk
from rules.fight import combat
from rules.game import Strike
from rules.games import load
from rules.model.scene import Scene
from rules.odds.attacks import attack_odds, blind_odds
from rules.odds.reasons import OddsReason
from rules.refusal import Refusal
from rules.ruleset.former import FFW_RULINGS
from rules.stage import Stage
from tests.rules.odds.figures import FFW_HERO, SHIELD, SWORD, EveryFace, made


def odds(game, attacker=SWORD, target=SHIELD, **changes):
    return attack_odds(game, made(game, 1, attacker), made(game, 2, target, **changes), Strike())


def percents(result):
    return {word: chance * 100 for word, chance in result.usual.verdicts.items()}


def test_the_worked_pairing():
    assert percents(odds(load())) == {"daneben": 45, "leicht": 34, "schwer": 21}


def test_a_changed_rule_changes_the_odds():
    game = load("midgard", {"abwehr": {"schildbonus": False}})
    assert percents(odds(game)) == {"daneben": 45, "leicht": 31.5, "schwer": 23.5}


def test_a_helpless_target_is_easier_to_hit_and_always_hit_heavily():
    assert percents(odds(load(), ap=0)) == {"daneben": 25, "leicht": 0, "schwer": 75}


def test_a_hit_that_the_armour_stops_is_still_heavy():
    result = odds(load(), target=SHIELD.replace("LR", "RS 20"))
    assert (percents(result)["schwer"], result.usual.lp.mean) == (21, 0)


def test_each_ffw_answer_against_an_attack_of_14():
    game = load("ffw", FFW_RULINGS | {"angriff": {"physisch": "14"}})
    result = odds(game, FFW_HERO, FFW_HERO, lp=10)
    losses = {answer: round(float(harm.lp.mean), 2) for answer, harm in result.by_answer.items()}
    assert losses == {"ausweichen": 7.06, "physisch": 9, "magisch": 11}
    assert [harm.out for harm in result.by_answer.values()] == [Fraction(1, 6), 0, 1]
    assert result.usual == result.by_answer["ausweichen"]


@settings(derandomize=True, deadline=None, max_examples=12)
@given(
    preset=st.sampled_from(["midgard", "midgard5", "ffw"]),
    lp=st.integers(4, 14),
    ap=st.integers(0, 10),
    modifier=st.integers(-6, 6),
)
def test_attack_odds_are_those_of_every_sequence_of_faces(preset, lp, ap, modifier):
    game, strike = load(preset), Strike(modifier=modifier)
    blocks, state = ((FFW_HERO,) * 2, {}) if preset == "ffw" else ((SWORD, SHIELD), {"ap": ap})
    figure, target = made(game, 1, blocks[0]), made(game, 2, blocks[1], lp=lp, **state)

    def play(roller: Roller):
        stage = Stage(game, Scene(), {1: figure, 2: target}, EveryFace(roller))
        combat.attack(stage, figure, target, strike, free=True)
        for blow in stage.scene.blows:
            combat.answer(stage, blow)
        return game.vitals(stage.figures[2])

    ends = walk(play, 10**5)
    harm = attack_odds(game, figure, target, strike).usual
    assert harm.lp.mean == sum(chance * (lp - end.lp) for chance, end in ends)
    assert harm.out == sum(chance for chance, end in ends if end.down)
    assert harm.ap == (sum(chance * (ap - end.ap) for chance, end in ends) if state else None)


@pytest.mark.parametrize(
    ("block", "state", "hit"),
    [(SWORD, {}, 55), (SWORD, {"lp": 5, "ap": 0}, 35), (SWORD, {"ap": 0, "ap_max": 0}, 35)],
)
def test_blind_odds_count_the_attackers_state_and_a_fresh_target(block, state, hit):
    game = load()
    result = blind_odds(game, replace(made(game, 1, block), **state), Strike())
    assert (result.hit * 100, result.damage.mean) == (hit, 6.5)


def test_too_many_cases_are_refused():
    with pytest.raises(Refusal) as refused:
        odds(load(), "LP 9, AP 9, Biss +10 (10W1000)")
    assert refused.value.reason is OddsReason.TOO_MANY_CASES
