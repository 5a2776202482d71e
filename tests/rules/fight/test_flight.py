"""Flight takes a turn, and cowards take it by themselves."""

from itertools import islice

import pytest
from msgspec.structs import replace

from rules import games
from rules.fight import encounter, flight, flow, opponents
from rules.forecast import fights
from rules.forecast.tally import tally
from rules.midgard.events import AttackRolled
from rules.model.events import TurnStarted
from tests.rules.fight.test_ground import BOW, SWORD, on_ground, prepared, spots, turn_of, usual
from tests.rules.playing import events_of

TOUGH = SWORD.replace("LP 16, AP 20", "LP 200, AP 200")


def play_out(stage):
    stage.events.clear()
    while not opponents.is_decided(stage):
        flow.next_move(stage)(stage)


@pytest.mark.parametrize(("preset", "block"), [("midgard", TOUGH), ("ffw", "LP 200, Stärke 3")])
@pytest.mark.parametrize("runner", [1, 3])
def test_each_foe_has_a_turn_before_a_figure_is_gone(preset, block, runner):
    sides = ([block], [block] * 2) if runner == 1 else ([block] * 2, [block])
    stage = prepared(*sides, game=games.load(preset))
    encounter.start(stage, "", list(stage.figures.values()))
    flight.flee(stage, [turn_of(stage, runner)])
    play_out(stage)
    assert {one.who.id for one in events_of(stage, TurnStarted)} == {1, 2, 3} - {runner}
    assert stage.figures[runner].effects == () and runner not in stage.scene.members
    assert [one.how for one in stage.scene.departures] == ["fled"]


def test_the_parting_blow_has_its_bonus_and_the_last_shot_has_none():
    stage = on_ground([TOUGH, BOW], [TOUGH], 0)
    flight.flee(stage, [turn_of(stage, 3)])
    play_out(stage)
    attacks = events_of(stage, AttackRolled)
    bonus = {one.weapon: sum(term.value for term in one.check.roll.terms) for one in attacks}
    assert bonus == {"Langschwert": 9 + 4, "Bogen": 9}


def test_who_is_not_bound_runs_and_who_is_felled_stays():
    stage = on_ground([SWORD], [SWORD, SWORD], 10)
    flight.flee(stage, [turn_of(stage, 2)])
    assert spots(stage) == [0, 34, 10]
    stage.put(replace(stage.figures[2], lp=1))
    flight.end(stage, [2])
    assert 2 in stage.scene.members and stage.figures[2].effects == ()


def test_a_coward_flees_once_half_of_its_visible_side_is_down():
    stage = prepared([SWORD], [SWORD] * 5)
    stage.put(replace(stage.figures[2], coward=True))
    stage.put(replace(stage.figures[6], cover="hidden"))
    encounter.start(stage, "", list(stage.figures.values()))
    stage.put(replace(stage.figures[5], lp=0))
    assert usual(stage, 2).kind == "attack"
    flight.flee(stage, [stage.figures[4]])
    assert [usual(stage, foe).kind for foe in (2, 3)] == ["flee", "attack"]
    flight.end(stage, [4])
    assert usual(stage, 2).kind == "flee"


def test_the_forecast_counts_cowards_who_have_run_as_beaten():
    def forecast(coward):
        figures = prepared([SWORD] * 2, [SWORD] * 3).figures.values()
        figures = tuple(replace(one, coward=coward and one.foe) for one in figures)
        setup = fights.Setup(games.load("midgard5"), prepared([], []).scene, figures)
        return tally(setup, islice(fights.fights(setup, 1), 100))

    brave, cowards = forecast(False), forecast(True)
    assert cowards.won > brave.won and cowards.open == 0
