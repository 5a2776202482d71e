import math
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import islice

import numpy as np
import pytest
from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.rollers import seeded
from rules.dice.walk import walk
from rules.fight import combat, encounter
from rules.forecast import fights as fights_module
from rules.forecast.fights import MAX_ROUNDS, Sampler, Setup, fights
from rules.forecast.tally import Forecast, Risk, batch, margin_of, tally
from rules.game import Strike
from rules.games import load, presets
from rules.model.figure import Effect
from rules.model.scene import Scene
from rules.odds.attacks import attack_odds
from rules.odds.reasons import OddsReason
from rules.refusal import Refusal
from rules.stage import Stage
from tests.rules.odds.figures import FFW_HERO, SHIELD, SWORD, four_against_six, made
from tests.rules.playing import house

UNARMED = "LP 10, AP 10"


def forecast(setup, count=200):
    return tally(setup, islice(fights(setup, seed=1), count))


def duel(game, hero, foe, **changes):
    return Setup(game, Scene(), (made(game, 1, hero), made(game, 2, foe, foe=True, **changes)))


def test_a_seeded_duel_agrees_with_its_exact_odds():
    game = load("ffw")
    setup = duel(game, FFW_HERO, "LP 18, Stärke 6, Konstitution 4, Geschick 4")

    @cache
    def losses(attacker):
        """LP lost do not depend on the LP that are left."""
        pair = setup.figures[attacker], setup.figures[1 - attacker]
        spread = attack_odds(game, *pair, Strike()).usual.lp
        return {lp: Fraction(weight, spread.whole) for lp, weight in spread.weights.items()}

    @cache
    def wins(hero, foe, attacker):
        if min(hero, foe) <= 0:
            return hero > 0
        if attacker == 0:
            return sum(p * wins(hero, foe - lp, 1) for lp, p in losses(0).items())
        return sum(p * wins(hero - lp, foe, 0) for lp, p in losses(1).items())

    def first(roller):
        stage = Stage(game, Scene(), {f.id: f for f in setup.figures}, roller)
        encounter.start(stage, "", setup.figures)
        return stage.scene.turn - 1

    exact = sum(chance * wins(21, 18, begins) for chance, begins in walk(first))
    result = forecast(setup, 8000)
    assert 0.2 < exact < 0.8
    assert abs(result.won - exact) < result.margin < 0.012
    assert result.risks[0].down == result.risks[0].dying == result.lost


@pytest.mark.parametrize("preset", presets())
def test_the_stage_of_play_gives_the_same_fights(preset, monkeypatch):
    setup = four_against_six(preset)
    poison = (Effect("Gift", rounds=3, attack=-2, damage="1W3"),)
    setup = replace(setup, figures=(replace(setup.figures[0], effects=poison), *setup.figures[1:]))
    quick = list(islice(fights(setup, 7), 40))
    monkeypatch.setattr(fights_module, "Rehearsal", Stage)
    assert list(islice(fights(setup, 7), 40)) == quick


def test_a_changed_rule_changes_the_forecast():
    assert forecast(duel(load(), SWORD, SHIELD)).won > 0.3
    assert forecast(duel(load("midgard", {"ruestungen": {"LR": 50}}), SWORD, SHIELD)).won == 0


def test_every_attack_of_a_turn_is_made():
    once, twice = (f"LP 14, AP 20, {times}Klaue +7 (1W6)" for times in ("", "2x "))
    # A thousand fights give 0.77, and a single attack would give a half.
    assert forecast(duel(load(), twice, once)).won == pytest.approx(0.77, abs=0.09)


def test_falling_is_more_likely_than_dying_in_midgard():
    (risk,) = forecast(duel(load(), UNARMED, "LP 14, AP 20, Biss +10 (2W6)")).risks
    assert 0 < risk.dying < risk.down == 1


def test_a_fight_that_nobody_can_win_stays_open():
    result = forecast(duel(load(), UNARMED, UNARMED), 3)
    assert (result.won, result.open, result.rounds) == (0, 1, MAX_ROUNDS)


@pytest.mark.parametrize("cover", ["prepared", "hidden"])
def test_covered_foes_fight(cover):
    foe = f"{SWORD}, Keule +10"  # A fumble may break the sword.
    assert forecast(duel(load(), UNARMED, foe, cover=cover), 20).lost == 1


def test_a_running_fight_goes_on_from_its_open_attack():
    game = load("ffw")
    setup = duel(game, FFW_HERO, FFW_HERO)
    stage = Stage(game, Scene(), {f.id: f for f in setup.figures}, seeded(0))
    encounter.start(stage, "", setup.figures)
    combat.attack(stage, *reversed(setup.figures), Strike(modifier=500), free=True)
    result = forecast(replace(setup, scene=replace(stage.scene, round=9)))
    assert (result.lost, result.rounds) == (1, 1)


def test_an_open_attack_on_a_bystander_is_left_out():
    game = load("ffw")
    setup = duel(game, FFW_HERO, FFW_HERO)
    bystander = made(game, 3, FFW_HERO)
    stage = Stage(game, Scene(), {f.id: f for f in (*setup.figures, bystander)}, seeded(0))
    combat.attack(stage, setup.figures[0], bystander, Strike(), free=True)
    assert forecast(replace(setup, scene=stage.scene)) == forecast(setup)


@pytest.mark.parametrize(
    ("down", "reason"), [(0, OddsReason.PARTY_IS_DOWN), (1, OddsReason.NO_FOES)]
)
def test_it_takes_two_sides_that_stand(down, reason):
    figures = list(duel(load(), SWORD, SWORD).figures)
    figures[down] = replace(figures[down], lp=2)
    with pytest.raises(Refusal) as refused:
        forecast(Setup(load(), Scene(), tuple(figures)))
    assert refused.value.reason is reason


@pytest.mark.parametrize(("goal", "step"), [(0.03, 15), (0.03, 50), (0.05, 5), (0.05, 50)])
def test_a_sample_that_stops_at_its_margin_is_right_95_times_in_100(goal, step):
    """This is exact: it follows the chance of each number of wins, until that number stops."""
    for chance in (0.004, 0.02, 0.035, 0.06, 0.1, 0.17, 0.25, 0.33, 0.42, 0.46, 0.5):
        one_batch = [
            math.comb(step, k) * chance**k * (1 - chance) ** (step - k) for k in range(step + 1)
        ]
        going, right = np.ones(1), 0
        while going.any():
            going = np.convolve(going, one_batch)
            count = len(going) - 1
            for wins in np.flatnonzero(going):
                if (margin := margin_of(wins / count, count)) <= goal:
                    right += going[wins] * (abs(wins / count - chance) <= margin)
                    going[wins] = 0
        assert right >= 0.95, chance


def test_the_margin_holds_for_the_least_certain_share():
    sure = Forecast(400, 1, 0, 0, 1, (Risk("Bera", 0, 0),), won_alive=1)
    assert round(sure.margin, 3) == 0.01
    assert round(replace(sure, risks=(Risk("Bera", 0.5, 0),)).margin, 3) == 0.05


def test_batches_add_up_to_the_sum_of_their_fights():
    setup = four_against_six("midgard")
    played = list(islice(fights(setup, 1), 16))
    whole, added = tally(setup, played), tally(setup, played[:4]).plus(tally(setup, played[4:]))
    assert added == whole and 0 < whole.death < 1
    assert batch(setup, 1, 0) == batch(setup, 1, 0) != batch(setup, 1, 1)


def test_the_sampler_keeps_the_odds_and_rolls_what_is_too_large_for_a_table():
    sampler = Sampler(random.Random(1))
    rolled = Counter(sampler.roll(parse("2W2+St"), {"st": 10}).total for _ in range(8000))
    assert {total: round(count / 2000) for total, count in rolled.items()} == {12: 1, 13: 2, 14: 1}
    assert 22 <= sampler.roll(parse("2W2+St"), {"st": 20}).total <= 24
    assert len({sampler.roll(parse("10W1000")).total for _ in range(20)}) > 15


@pytest.mark.parametrize(("switch", "lost"), [({}, True), ({"kritisch.automatisch": "aus"}, False)])
def test_criticals_count_where_they_apply_by_themselves(switch, lost):
    deadly = {"erfolgswurf.patzer_bis": "19", "tabellen.angriffsfehler": "01-00 Aus | tot"}
    setup = duel(house("midgard", deadly | switch).game, SWORD, UNARMED)
    assert any(one.result == "lost" for one in islice(fights(setup, seed=1), 5)) == lost
