import random
from itertools import islice

from msgspec.structs import replace

from rules import games
from rules.fight import combat, encounter, flow, moves, opponents, tempo, turns
from rules.forecast.fights import Sampler, Setup, fights
from rules.midgard.events import SpellCast
from rules.model.scene import Scene
from rules.stage import Stage
from tests.rules.playing import events_of, made


def played(game, party, foe):
    figures = [*party, replace(made(game, foe, 9), foe=True)]
    return list(islice(fights(Setup(game, Scene(), tuple(figures)), seed=1), 60))


def wins(fought):
    return sum(one.result == "won" for one in fought)


def test_attack_spells_from_the_book_win_fights():
    game = games.load("midgard5")
    mage = made(game, "LP 14, AP 30, Zaubern +18, Dolch +4, Zauber Feuerkugel")
    orc = "LP 14, AP 14, LR, Abwehr +11, Keule +8 (1W6+1)"
    unlearned = replace(mage, spells=())
    assert wins(played(game, [mage], orc)) > wins(played(game, [unlearned], orc)) + 30


def test_a_long_healing_raises_who_is_down():
    game = games.load("midgard5")
    priest = made(game, "LP 90, AP 90, Zaubern +18, Zauber Heilen von Wunden")
    fallen = made(game, "LP 3/14, AP 20, Keule +15 (9W6)", 2)
    party = [priest, fallen]
    assert wins(played(game, party, "LP 5, AP 5")) > 50


class WatchedSampler(Sampler):
    is_watched = True


def at_automatisch(setup, seed):
    """Every person takes the blue button."""
    figures = {figure.id: figure for figure in setup.figures}
    roller = WatchedSampler(random.Random(seed))
    stage = Stage(setup.game, Scene(), figures, roller, book=setup.book)
    for figure in setup.figures:
        encounter.join(stage, figure)
    turns.start_round(stage)
    policy, told = tempo.TablePolicy(stage, "automatisch"), []
    while tempo.play_on(policy) or stage.scene.blows or not opponents.beaten_sides(stage):
        told, stage.events = told + stage.events, []
        if stage.scene.blows:
            combat.answer(stage, stage.scene.blows[0])
        elif stage.scene.held:
            flow.release(stage)
        elif choice := flow.usual_move(stage, figure := stage.figures[stage.scene.turn]):
            moves.play(figure, choice, stage)
        else:
            turns.advance(stage)
    stage.events = told + stage.events
    return stage


def test_fights_at_automatisch_end_as_in_the_forecast():
    game = games.load("midgard5")
    book = {"eis": game.spellcraft.read("Eis", "3", "2W6, Abwehr, Zauberdauer 20 s")}
    fighter = "LP 14, AP 20, LR, Abwehr +12, Keule +9 (1W6+1)"
    caster = "LP 12, AP 14, Abwehr +11, Dolch +5 (1W3), Zaubern +14, Zauber: "
    blocks = fighter, f"{caster}Frostball, Heilen von Wunden", fighter, f"{caster}Eis"
    figures = tuple(made(game, block, at, foe=at > 2) for at, block in enumerate(blocks, 1))
    setup, cast, kinds = Setup(game, Scene(), figures, book), set(), set()
    for seed in range(25):
        stage, foreseen = at_automatisch(setup, seed), next(fights(setup, seed))
        ends = [[game.vitals(f) for f in one.figures.values()] for one in (stage, foreseen)]
        assert ends[0] == ends[1], seed
        cast |= {event.spell for event in events_of(stage, SpellCast)}
        kinds |= {type(event).__name__ for event in stage.events}
    assert {"Eis", "Frostball"} <= cast and "CriticalRolled" in kinds


def test_the_heiler_heals_the_badly_hurt_once():
    game = games.load("ffw")
    talents = "Stärke 2, Geschick 5, Konstitution 4, Magie 3, Willenskraft 3, Wissen 7"
    healer = replace(made(game, talents), specialisation="Heiler")
    goblin = "LP 1, Stärke 0, Geschick 1, Konstitution 1, Magie 0, Willenskraft 0, Wissen 0"
    hurt = replace(healer, lp=healer.lp_max // 2)
    assert {one.figures[1].healings for one in played(game, [hurt], goblin)} == {1}
    assert {one.figures[1].healings for one in played(game, [healer], goblin)} == {0}
