from itertools import islice

import pytest

from rules.names import clean, find, numbered, same
from rules.refusal import GameReason
from tests.rules.playing import refused

NAMES = ["Ork", "Ork 1", "Ork 2", "Großer Bär"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(" ork ", "Ork"), ("GROSSER  BAER", "Großer Bär"), ("gro", "Großer Bär"), ("ork 2", "Ork 2")],
)
def test_a_name_is_found_however_it_is_typed(typed, meant):
    assert find(typed, NAMES, GameReason.UNKNOWN_VALUE) == meant


def test_otherwise_the_near_ones_are_listed():
    with refused(GameReason.AMBIGUOUS_NAME, near=NAMES[:3]):
        find("or", NAMES, GameReason.UNKNOWN_VALUE)
    with refused(GameReason.UNKNOWN_VALUE, near=["Großer Bär"], names=NAMES):
        find("Bär", NAMES, GameReason.UNKNOWN_VALUE, names=NAMES)


def test_a_new_name_is_one_visible_line_within_the_limit():
    assert clean(" Bera\n\0die  Kühne ") == "Bera die Kühne"
    assert clean("x" * 60) == "x" * 60
    with refused(GameReason.NAME_TOO_LONG):
        clean("x" * 61)
    for invisible in ("", " \t", "\u200b", "\0"):
        with refused(GameReason.EMPTY_NAME):
            clean(invisible)


def test_numbering_passes_over_taken_names_and_keeps_the_limit():
    assert list(islice(numbered("ork", NAMES), 2)) == ["ork 3", "ork 4"]
    assert next(numbered("x" * 60, [])) == "x" * 58 + " 1"


UNSEEN = "\u200b\u200d\u2060\ufeff\xad\u202e\u2067\u200f\u061c\u034f\ufe0f\U000e0041"
BLANK = "\u2800\u3164\u115f\u1160\uffa0"


@pytest.mark.parametrize("sign", UNSEEN + BLANK, ids=ascii)
def test_what_nobody_sees_makes_no_other_name_and_no_name_by_itself(sign):
    assert same(clean(f"{sign}Ulf{sign}"), ["Ulf"]) == "Ulf"
    with refused(GameReason.EMPTY_NAME):
        clean(sign * 2)


def test_a_name_loses_what_turns_text_around_and_keeps_its_emoji():
    assert clean("U\u202elf\u2066 🧙\u200d♀\ufe0f") == "Ulf 🧙\u200d♀\ufe0f"
    assert same("Ba\u200b\u0308r", ["Bär"]) == "Bär"


def test_stored_twins_are_each_found_by_their_exact_name():
    twins = ["Ulf", "Ulf\u200b"]
    assert [find(name, twins, GameReason.UNKNOWN_VALUE) for name in twins] == twins
