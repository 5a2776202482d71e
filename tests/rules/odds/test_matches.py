from collections import Counter
from functools import cache, partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import wrestling
from rules.dice.walk import walk
from rules.games import load
from rules.odds.matches import match_odds, own_push
from rules.refusal import GameReason, Refusal
from tests.rules.odds.figures import FFW_HERO, SHIELD, SWORD, EveryFace, made


def test_the_worked_match():
    game = load()
    odds = match_odds(game, made(game, 1, SWORD), made(game, 2, SHIELD))
    assert [round(float(share) * 100, 2) for share in (odds.win, odds.draw)] == [65.96, 0.61]
    assert odds.win + odds.draw + odds.loss == 1


def test_equals_have_equal_chances_at_an_ffw_table():
    game = load("ffw")
    odds = match_odds(game, made(game, 1, FFW_HERO), made(game, 2, FFW_HERO))
    assert odds.win == odds.loss > 0.4


@settings(derandomize=True, deadline=None, max_examples=25)
@given(
    sides=st.tuples(*[st.tuples(st.integers(1, 16), st.integers(0, 3))] * 2),
    costs=st.lists(st.integers(1, 5), min_size=5, max_size=5),
)
def test_match_odds_are_those_of_every_face_in_every_state(sides, costs):
    game = load("midgard", {"armdruecken": {"wurf": "1W4+KAW", "kosten": costs}})
    figures = [made(game, at, f"LP 9, AP {ap}, KAW {kaw}") for at, (ap, kaw) in enumerate(sides)]

    @cache
    def ends(match):
        found = Counter(rounds=1)
        play = partial(wrestling.play_round, game, match, *figures)
        for chance, (after, told) in walk(lambda roller: play(EveryFace(roller))):
            for end, share in ({told.ending: 1} if told.ending else ends(after)).items():
                found[end] += chance * share
        return found

    odds, counted = match_odds(game, *figures), ends(wrestling.begin(game, *figures))
    assert (odds.win, odds.draw, odds.loss, odds.rounds) == tuple(
        counted[end] for end in ("challenger", "draw", "opponent", "rounds")
    )


def test_the_own_push_needs_no_opponent_but_some_stamina():
    game = load()
    assert own_push(game, made(game, 1, SWORD)).mean == 16.5
    with pytest.raises(Refusal) as refused:
        own_push(game, made(game, 1, SWORD, ap=0))
    assert refused.value.reason is GameReason.TOO_TIRED_TO_WRESTLE
