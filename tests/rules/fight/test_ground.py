"""Distance and movement: the rules of the line, and the usual move on it."""

import random
from itertools import islice

import pytest
from msgspec.structs import replace

from rules import games
from rules.capabilities import SpellOrder
from rules.dice.rollers import seeded
from rules.fight import casting, combat, encounter, flow, ground, moves, opponents, turns
from rules.fight.ground import GroundReason, Position
from rules.forecast import fights
from rules.forecast.tally import tally
from rules.game import Strike
from rules.midgard.events import AttackRolled
from rules.model import line
from rules.model.figure import Effect, Figure
from rules.model.scene import Ground, Scene
from tests.rules.playing import Dice, events_of, made, refused, staged

GAME = games.load("midgard5")
BODY = "LP 16, AP 20, St 60, Gw 60, Abwehr +12, "
SWORD, SPEAR = BODY + "Langschwert +9", BODY + "Stoßspeer +9 (1W6)"
BOW, CROSSBOW = BODY + "Bogen +9, Dolch +6", BODY + "schwere Armbrust +9"
MAGE = BODY + (
    "Zaubern +17, Dolch +5, Zauber Glut (2 AP, 2W6, Abwehr, Reichweite 30 m), "
    "Zauber Segen (2 AP, heilt 1W6, Reichweite Berührung)"
)


def prepared(party, foes, distance=None, kind=None, game=GAME):
    """A, B, C … are the party and then the Gegner."""
    blocks = [(block, False) for block in party] + [(block, True) for block in foes]
    stage = staged(game, *(made(game, b, at, foe=foe) for at, (b, foe) in enumerate(blocks, 1)))
    stage.roller = seeded(1)
    if distance is not None or kind:
        stage.scene = Scene(ground=game.footwork.ground(kind, distance))
    return stage


def on_ground(party, foes, distance=None, kind=None, at=None):
    stage = prepared(party, foes, distance, kind)
    for figure, metre in (at or {}).items():
        ground.post(stage, stage.figures[figure], metre)
    encounter.start(stage, "", list(stage.figures.values()))
    return stage


def turn_of(stage, figure):
    stage.scene = replace(stage.scene, turn=figure, used=(), moved=0, blows=())
    return stage.figures[figure]


def usual(stage, figure):
    return flow.usual_move(stage, turn_of(stage, figure))


def play_usual(stage, figure):
    moves.play(stage.figures[figure], choice := usual(stage, figure), stage)
    return choice


def strike(stage, figure, target, weapon="", free=False):
    combat.attack(stage, turn_of(stage, figure), stage.figures[target], Strike(weapon), free)
    return events_of(stage, AttackRolled)[-1]


def spots(stage):
    return [metre for _, metre in sorted(stage.scene.spots)]


def test_marks_show_only_the_visible_and_only_melee_of_those_who_stand():
    hero, mage = Figure(id=1, name="Hergard"), Figure(id=2, name="Mira")
    orc, fallen = (Figure(id=n, name=f"Ork {n}", foe=True) for n in (3, 4))
    scene = Scene(
        ground=Ground("offen", 30),
        spots=((3, 0), (1, 0), (2, -6), (4, 0), (5, 30)),
        spot_names=((22, "Ufer"),),
        facing=((1, 3), (2, 3), (3, 1), (4, 1), (5, 1)),
    )
    assert line.marks(scene, [hero, mage, orc, fallen], down=[4]) == [
        line.Mark(-6, "", (mage,), ()),
        line.Mark(0, "", (orc, hero, fallen), ((1, 3), (3, 1))),
        line.Mark(22, "Ufer", (), ()),
    ]
    assert line.marks(Scene(), [hero]) == []


@pytest.mark.parametrize(
    ("kind", "expected"),
    [("offen", [0, -6, -6, 20, 20, 26]), ("Hinterhalt", [0, 0, 0, 20, -20, 26])],
)
def test_who_shoots_or_casts_starts_behind_the_front(kind, expected):
    assert spots(on_ground([SWORD, BOW, MAGE], [SWORD, SWORD, BOW], 20, kind)) == expected


@pytest.mark.parametrize(
    ("more", "lp", "movement", "kind", "pace"),
    [
        ("", 16, "", "offen", 24),
        (", B 30, PR", 16, "", "offen", 22),
        (", KR", 8, "", "offen", 10),
        ("", 16, "4", "offen", 4),
        ("", 16, "2/3", "Wald", 8),
    ],
)
def test_armour_wounds_injuries_and_rough_ground_lessen_b(more, lp, movement, kind, pace):
    stage = on_ground([SWORD + more], [SWORD], 100, kind)
    stage.put(replace(stage.figures[1], lp=lp, effects=(Effect("Bein", movement=movement),)))
    play_usual(stage, 1)
    assert spots(stage)[0] == pace


def test_an_attack_includes_a_walk_of_half_b_and_no_more():
    stage = on_ground([SWORD], [SWORD], 13)
    with refused(GroundReason.TOO_FAR_TO_WALK, distance=13, walk=12, run=24):
        strike(stage, 1, 2)
    strike(stage, 1, 2, free=True)
    assert spots(stage) == [0, 13] and events_of(stage, ground.ReachWaived)
    strike(stage := on_ground([SWORD], [SWORD], 12), 1, 2)
    assert spots(stage) == [12, 12]


@pytest.mark.parametrize(
    ("distance", "kind", "bonus"),
    [(30, "offen", 9), (31, "offen", 7), (180, "offen", 5), (31, "Wald", 5)],
)
def test_a_shot_has_the_penalty_of_its_band_and_of_cover(distance, kind, bonus):
    stage = on_ground([BOW], [SWORD], distance, kind, at={1: 0})
    stage.roller = Dice(2)
    assert strike(stage, 1, 2).check.roll.total == 2 + bonus


def test_only_a_known_range_limits_a_shot_or_a_spell():
    own = BODY + "Elfenbogen +9 (1W6), Zaubern +15, Zauber Fluch (1 AP, 1W6, Körper)"
    stage = on_ground([BOW, MAGE, own], [SWORD], 175)
    with refused(GroundReason.OUT_OF_RANGE, distance=181, limit=180):
        strike(stage, 1, 4)
    with refused(GroundReason.OUT_OF_RANGE, distance=181, limit=30):
        casting.cast(stage, turn_of(stage, 2), SpellOrder("Glut", (4,)), free=False)
    strike(stage, 3, 4)
    casting.cast(stage, turn_of(stage, 3), SpellOrder("Fluch", (4,)), free=False)
    assert spots(stage) == [-6, -6, -6, 175]


def test_a_healer_walks_to_a_patient_within_half_b_and_else_attacks():
    for metre, spell, ends_at in ((6, "Segen", 6), (7, "Glut", -6)):
        stage = on_ground([SWORD, MAGE], [SWORD], 20, at={1: metre})
        stage.put(replace(stage.figures[1], lp=5))
        assert play_usual(stage, 2).order.spell == spell
        assert spots(stage)[1] == ends_at


def test_a_guard_binds_two_and_the_third_gets_past():
    stage = on_ground([SWORD, MAGE], [SWORD] * 3, 5)
    with refused(GroundReason.BLOCKED):
        strike(stage, 3, 2)
    assert [play_usual(stage, foe).target for foe in (3, 4, 5)] == [1, 1, 2]
    with refused(GroundReason.BOUND):
        strike(stage, 3, 2)


def test_four_fit_around_one_and_more_with_spears():
    stage = on_ground([SWORD], [SWORD] * 5 + [SPEAR], 2)
    kinds = [play_usual(stage, foe).kind for foe in range(2, 8)]
    assert kinds == ["attack"] * 4 + ["run", "attack"]
    assert usual(stage, 6).kind == "wait"


def test_a_door_lets_one_fight_nobody_pass_and_the_next_step_up():
    stage = on_ground([SWORD, MAGE], [SWORD] * 3, 5, "Tür")
    assert usual(stage, 1).kind == "wait"
    assert [play_usual(stage, foe).kind for foe in (3, 4, 5)] == ["attack", "run", "run"]
    with refused(GroundReason.BLOCKED):
        strike(stage, 5, 2)
    with refused(GroundReason.NO_ROOM):
        strike(stage, 1, 4)
    stage.put(replace(stage.figures[3], lp=0))
    assert [usual(stage, foe).kind for foe in (4, 5)] == ["attack", "wait"]


def test_a_bound_archer_draws_a_dagger_and_shoots_again_once_free():
    stage = on_ground([BOW], [SWORD, SWORD], 50, at={1: 0, 2: 0})
    with refused(GroundReason.BOUND):
        strike(stage, 1, 3, "Bogen")
    assert play_usual(stage, 1).strike.weapon == "Dolch"
    stage.put(replace(stage.figures[2], lp=0))
    assert play_usual(stage, 1).strike.weapon == "Bogen"


@pytest.mark.parametrize(("fallen", "kind"), [(False, "flee"), (True, "pick_up")])
def test_a_disarmed_gegner_does_not_block_a_door_idly(fallen, kind):
    stage = on_ground([SWORD], ["LP 9, AP 9, Keule +7"], 0, "Tür")
    loss = Effect("entwaffnet", weapon="Keule", fallen=fallen)
    stage.put(replace(stage.figures[2], effects=(loss,)))
    assert usual(stage, 2).kind == kind


def test_a_heavy_crossbow_shoots_every_second_turn():
    stage = on_ground([CROSSBOW], [SWORD], 100)
    assert [play_usual(stage, 1).kind for _ in range(3)] == ["attack", "load", "attack"]
    with refused(GroundReason.UNLOADED):
        strike(stage, 1, 2)


@pytest.mark.parametrize(("distance", "faces", "damage"), [(6, (15, 3, 4), 7), (5, (15, 3), 3)])
def test_a_spear_charges_after_a_run_up(distance, faces, damage):
    stage = on_ground([SPEAR], [SWORD], distance)
    stage.roller = Dice(*faces)
    assert strike(stage, 1, 2).damage.total == damage


def test_who_has_walked_may_strike_but_not_shoot():
    stage = on_ground([BOW], [SWORD], 20)
    archer = turn_of(stage, 1)
    moves.play(archer, next(c for c in moves.manoeuvres(stage, archer) if c.kind == "walk"), stage)
    assert not combat.is_spent(stage, archer) and not turns.can_delay(stage)
    assert flow.usual_move(stage, archer).kind == "wait"
    with refused(GroundReason.HAS_MOVED):
        combat.attack(stage, archer, stage.figures[2], Strike(), free=False)


def test_disengaging_takes_the_action_and_ends_at_a_wall():
    stage = on_ground([SWORD], [SWORD], 0, "Raum")
    hero = turn_of(stage, 1)
    offered = moves.manoeuvres(stage, hero)
    assert [choice.kind for choice in offered] == ["disengage", "attack", "flee"]
    moves.play(hero, offered[0], stage)
    assert spots(stage) == [-6, 0] and combat.is_spent(stage, hero)


def test_a_hidden_foe_has_no_spot_and_gives_no_ground_until_it_appears():
    stage = prepared([SWORD], [SWORD, BOW])
    stage.put(lurker := replace(stage.figures[3], cover="hidden"))
    ground.post(stage, lurker, -40)
    encounter.start(stage, "", list(stage.figures.values()))
    assert stage.scene.ground is None and spots(stage) == []
    encounter.reveal(stage, lurker)
    assert spots(stage) == [0, 0, -40]


GOBLIN = "LP 9, AP 7, Abwehr +11, Gw 55, Kurzschwert +6 (1W6)"
GOBLIN_ARCHER = "LP 9, AP 9, Abwehr +11, Gw 55, Bogen +9 (1W6+1), Dolch +7 (1W6)"


def forecast(stage):
    setup = fights.Setup(stage.game, stage.scene, tuple(stage.figures.values()))
    return tally(setup, islice(fights.fights(setup, 1), 120))


def test_archers_across_a_ford_do_better_than_at_arm_s_length():
    sides = [SWORD] * 3, [GOBLIN_ARCHER] * 4
    assert forecast(prepared(*sides, 100)).won < forecast(prepared(*sides)).won - 0.15


def test_two_do_better_against_eight_in_a_door():
    sides = [BODY + "KR, Langschwert +12 (1W6+4)"] * 2, [GOBLIN] * 8
    assert forecast(prepared(*sides, 10, "Tür")).won > forecast(prepared(*sides)).won + 0.15


def test_a_mage_is_safer_behind_guards():
    def risk(*where):
        risks = forecast(prepared([SWORD, SWORD, MAGE], [SWORD] * 4, *where)).risks
        return next(one.down for one in risks if one.name == "C")

    assert risk(10, "Gang") < risk() - 0.15


@pytest.mark.parametrize("seed", range(40))
def test_nobody_strikes_beyond_reach_or_moves_beyond_b_and_every_fight_ends(seed):
    chance = random.Random(seed)
    arms = [SWORD, SPEAR, BOW, CROSSBOW, MAGE, BODY + "Wurfmesser +9", BODY + "2x Klaue +8 (1W6)"]

    def side():
        blocks = chance.choices(arms, k=chance.randint(1, 5))
        return [f"{block}, B {chance.randint(6, 36)}" for block in blocks]

    stage = on_ground(side(), side(), chance.randint(0, 120), chance.choice(GAME.footwork.kinds()))
    stage.roller = seeded(seed)
    for foe in [one for one in stage.members() if one.foe and chance.random() < 0.3]:
        stage.put(replace(foe, coward=True))
    while not opponents.is_decided(stage):
        assert stage.scene.round < 100
        move, scene = flow.next_move(stage), stage.scene
        figure = stage.figures.get(scene.turn)
        if figure and not scene.blows and scene.round < 6 and chance.random() < 0.3:
            choices = [one for one in moves.manoeuvres(stage, figure) if one.kind != "flee"]
            if choices:
                move = lambda stage: moves.play(figure, chance.choice(choices), stage)  # noqa: B023, E731
        pace = Position(stage, figure).pace if figure else 0
        stage.events.clear()
        move(stage)
        assert not events_of(stage, ground.ReachWaived)
        at, before = dict(stage.scene.spots), dict(scene.spots)
        assert all(at[one] == before[one] for one in at if one != scene.turn)
        walked = scene.moved + sum(abs(one.metres) for one in events_of(stage, ground.Moved))
        assert not events_of(stage, ground.Moved) or walked <= pace
        for attack in events_of(stage, AttackRolled):
            ranges = {"Bogen": 180, "schwere Armbrust": 240, "Wurfmesser": 20}
            assert abs(at[attack.who.id] - at[attack.target.id]) <= ranges.get(attack.weapon, 0)
            assert walked <= (0 if attack.weapon in ranges else pace // 2)
