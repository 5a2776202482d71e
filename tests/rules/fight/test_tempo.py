"""A tempo changes who is asked, and nothing else."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from rules.dice.rollers import RandomRoller, seeded
from rules.fight import combat, encounter, flow, moves, opponents, tempo, turns
from rules.fight.tempo import TEMPOS, RunPaused, TablePolicy
from rules.game import Strike
from rules.games import load, presets
from rules.midgard.events import BlowAnswered
from rules.model.figure import Effect
from rules.model.scene import Scene
from rules.stage import Stage
from tests.rules.odds.figures import SWORD, four_against_six, made
from tests.rules.playing import events_of, house


def with_own_dice(game, seed):
    """Each figure has its own dice for each kind of roll, so their order decides nothing."""
    game, dice = type(game)(game.rules), {}

    def bind(name):
        rule = getattr(game, name)

        def roll(figure, *others):
            key = f"{seed} {name} {figure.id}"
            return rule(figure, *others[:-1], dice.setdefault(key, seeded(key)))

        setattr(game, name, roll)

    for name in ("initiative", "attack", "answer"):
        bind(name)
    return game


def started(game, figures, seed=0, ground=None):
    stage = Stage(
        game, Scene(ground=ground), {figure.id: figure for figure in figures}, seeded(seed)
    )
    encounter.start(stage, "", figures)
    opponents.engage(stage)
    return stage


def at_the_table(stage, pace, most_open):
    """Everybody takes the first control. Of those who are asked, the last answers first."""
    policy = TablePolicy(stage, pace)
    while tempo.play_on(policy) or stage.scene.blows or not opponents.beaten_sides(stage):
        figure = stage.figures[stage.scene.turn]
        stage.events.clear()
        if blows := stage.scene.blows:
            most_open.append(len(blows))
            tempo.keep_answer(stage, blows[-1], None)
            combat.answer(stage, blows[-1])
        elif policy.is_in_runs(figure):
            flow.release(stage)
        elif choice := flow.usual_move(stage, figure):
            moves.play(figure, choice, stage)
        else:
            turns.advance(stage)
    return stage.scene.round, {f.id: stage.game.vitals(f) for f in stage.figures.values()}


def forecast(stage):
    for _ in flow.play_on(stage):
        if opponents.beaten_sides(stage):
            break
    return stage.scene.round, {f.id: stage.game.vitals(f) for f in stage.figures.values()}


@pytest.mark.parametrize(
    ("preset", "kind"), [*((preset, None) for preset in presets()), ("midgard", "offen")]
)
def test_the_same_dice_give_the_same_fight_at_each_tempo_and_in_the_forecast(preset, kind):
    setup, most_open, rounds = four_against_six(preset), [], set()
    ground = kind and setup.game.footwork.ground(kind, None)
    for seed in range(15):

        def stage(seed=seed):
            return started(with_own_dice(setup.game, seed), setup.figures, ground=ground)

        expected = forecast(stage())
        rounds.add(expected[0])
        for pace in TEMPOS:
            assert at_the_table(stage(), pace, most_open) == expected, (seed, pace)
    assert len(rounds) > 1
    assert max(most_open) > 1, "players were never asked side by side"


def melee(heroes, foes, block=SWORD):
    game = load()
    figures = [made(game, n + 1, block, foe=n >= heroes) for n in range(heroes + foes)]
    return started(game, figures)


def crowding(stage, foes):
    standing = [f for f in stage.members() if f.foe == foes and stage.is_up(f)]
    return sorted(Counter(opponents.of(stage, figure).id for figure in standing).values())


def test_both_sides_spread_evenly():
    stage = melee(4, 10)
    assert crowding(stage, foes=True) == [2, 2, 3, 3]
    assert crowding(stage, foes=False) == [1, 1, 1, 1]


def test_those_of_a_fallen_hero_spread_over_the_others_who_keep_theirs():
    stage = melee(4, 12)
    before = dict(stage.scene.facing)
    stage.put(replace(stage.figures[1], dead=True))
    for foe in [figure for figure in stage.members() if figure.foe]:
        opponents.face(stage, foe, new := opponents.of(stage, foe))
        assert (new.id == before[foe.id]) == (before[foe.id] != 1)
    assert crowding(stage, foes=True) == [4, 4, 4]


def test_an_attack_chooses_the_opponent():
    stage = melee(1, 3)
    hero = stage.figures[1]
    other = next(f for f in opponents.standing(stage, hero) if f != opponents.of(stage, hero))
    combat.attack(stage, hero, other, Strike(modifier=-50), free=True)
    assert opponents.of(stage, hero) == other


def test_a_fight_in_which_no_person_is_ever_asked_pauses():
    stage = melee(1, 2, "LP 10, AP 10")
    asleep = Effect("schlafend", bars=("turn",))
    stage.put(replace(stage.figures[1], effects=(asleep,)))
    turns.advance(stage)
    tempo.play_on(TablePolicy(stage, "automatisch"))
    assert stage.events[-1] == RunPaused(tempo.MAX_ROUNDS_UNASKED)
    assert stage.scene.held and stage.scene.round <= 5


def test_a_run_that_is_out_of_dice_keeps_whole_moves_and_waits():
    stage = melee(1, 12, "LP 900, AP 900, Keule +30 (4W6)")
    while not stage.figures[stage.scene.turn].foe:
        turns.advance(stage)
    stage.roller = RandomRoller(random.Random(1), budget=3)
    policy, before = TablePolicy(stage, "automatisch", never_asked={1}), stage.scene
    stage.events.clear()
    tempo.play_on(policy)
    assert stage.events == [RunPaused()] and stage.scene == replace(before, held=True)

    stage.roller = seeded(1)
    flow.release(stage)
    tempo.play_on(policy)
    assert stage.scene.turn == 1 and stage.figures[1].ap < 900


def before_a_run(foes, block="LP 90, AP 90, Keule +30 (1W6)"):
    """The first of some Gegner is up. They all face the one hero, and hit him with any die."""
    game = house("midgard", {"erfolgswurf.patzer_bis": "0", "erfolgswurf.kritisch_ab": "21"}).game
    hero = made(game, 1, "LP 90, AP 90, RW 100, Abwehr +0, Resistenz +0/0", foe=False)
    others = [made(game, n + 2, f"{block}, RW 1", foe=True) for n in range(foes)]
    stage = started(game, [hero, *others])
    assert stage.scene.turn == 1
    turns.advance(stage)
    return stage, TablePolicy(stage, "zuegig")


def answer(policy, chosen):
    stage = policy.stage
    (blow,) = stage.scene.blows
    tempo.keep_answer(stage, blow, chosen)
    combat.answer(stage, blow, chosen)
    tempo.play_on(policy)


@pytest.mark.parametrize("unusual", ["hinnehmen", "konzentriert"])
def test_only_the_usual_answer_holds_for_a_run(unusual):
    stage, policy = before_a_run(4)
    flow.release(stage)
    tempo.play_on(policy)
    answer(policy, unusual)
    assert len(events_of(stage, BlowAnswered)) == 1 and len(stage.scene.blows) == 1
    answer(policy, "abwehr")
    assert [told.way for told in events_of(stage, BlowAnswered)] == [unusual, *["abwehr"] * 3]


def test_an_unusual_answer_that_a_stored_fight_has_kept_does_not_hold():
    stage, policy = before_a_run(2)
    stage.scene = replace(stage.scene, answered=((1, "hinnehmen"),), released=True)
    tempo.play_on(policy)
    assert stage.scene.blows and not events_of(stage, BlowAnswered)


def test_a_kept_answer_gives_way_where_it_is_not_possible():
    stage, policy = before_a_run(2)
    mage = "LP 9, AP 9, Zaubern +30, Zauber Qual (1 AP, 2W6, Resistenz)"
    stage.put(made(stage.game, stage.scene.waiting[0], mage, foe=True))
    flow.release(stage)
    tempo.play_on(policy)
    answer(policy, "abwehr")
    assert [told.way for told in events_of(stage, BlowAnswered)] == ["abwehr", "resistenz"]
    assert not events_of(stage, RunPaused)


def test_a_gegner_is_taken_by_hand_for_one_run_only():
    stage, policy = before_a_run(2)
    policy.never_asked = {1}
    stage.scene = replace(stage.scene, taken=stage.scene.waiting, released=True)
    tempo.play_on(policy)
    assert len(events_of(stage, BlowAnswered)) == 1
    turns.advance(stage)
    tempo.play_on(policy)
    assert (stage.scene.round, stage.scene.turn) == (2, 1)

    turns.advance(stage)
    flow.release(stage)
    tempo.play_on(policy)
    assert len(events_of(stage, BlowAnswered)) == 3 and stage.scene.round == 3


@pytest.mark.parametrize("bars", [(), ("turn",)], ids=["in its turn", "asleep"])
def test_no_round_begins_when_poison_fells_the_last_gegner(bars):
    stage, _ = before_a_run(1)
    turns.advance(stage)
    stage.put(replace(stage.figures[2], effects=(Effect("Gift", damage="99", bars=bars),)))
    for _ in range(1 if bars else 2):
        turns.advance(stage)
    assert opponents.is_decided(stage) and (stage.scene.round, stage.scene.turn) == (2, None)
