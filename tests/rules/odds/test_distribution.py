import math
from collections import defaultdict
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules.dice.evaluate import evaluate
from rules.dice.grammar import parse
from rules.dice.tree import DiceReason
from rules.dice.walk import walk
from rules.odds.distribution import distribution
from rules.odds.effort import RARE, explosions, require_small
from rules.odds.reasons import OddsReason
from rules.refusal import Refusal

seeded = settings(derandomize=True, deadline=None, max_examples=120)


def chances(text):
    weights = distribution(parse(text), {})
    return {total: Fraction(weight, sum(weights.values())) for total, weight in weights.items()}


class TooLong(Exception):
    pass


def brute_force(text, most_dice=math.inf):
    """Every sequence of faces through the evaluator of play. None: it took too many dice."""

    def throw(roller):
        used = 0

        def faces(count, sides):
            nonlocal used
            if (used := used + count) > most_dice:
                raise TooLong
            return roller.faces(count, sides)

        try:
            return evaluate(parse(text).root, {}, faces).total
        except TooLong:
            return None

    found = defaultdict(Fraction)
    for chance, total in walk(throw, 10**6):
        found[total] += chance
    return found


@st.composite
def dice(draw):
    count, sides = draw(st.integers(1, 3)), draw(st.integers(1, 4))
    face, amount = st.integers(1, sides), st.integers(0, count)
    rerolls = "".join(f"r{at}" for at in draw(st.sets(face, max_size=2)))
    kinds = draw(st.lists(st.sampled_from(["kh", "kl", "dh", "dl"]), max_size=2, unique=True))
    kept = "".join(f"{kind}{draw(amount)}" for kind in kinds)
    text = f"{count}W{sides}{rerolls}{kept}" + draw(st.just("") | face.map("e{}".format))
    try:
        parse(text)
    except Refusal:
        assume(False)
    return text


@seeded
@given(dice(), st.sampled_from("+-*/"), st.sampled_from(["3", "1W3", "(1W2-4)", "(1W2/3)"]))
def test_a_distribution_is_that_of_every_sequence_of_faces(left, sign, right):
    text = f"-{left}{sign}{right}"
    assert chances(text) == brute_force(text)


@pytest.mark.parametrize(
    "text",
    [
        *("1W4!", "2W3!", "2W4r1!", "2W4r4!", "2W4!e3", "2W3!kh1", "2W4!kh3", "3W3!kl2"),
        *("2W3!dl1", "2W3!dh1", "2W4r1!kh2", "2W4r1r4!dl1", "3W3!dl1dh1", "2W4!kh2e3"),
    ],
)
def test_exploding_dice_agree_with_brute_force_but_for_the_tails(text):
    found, counted = chances(text), brute_force(text, most_dice=11)
    unseen = counted.pop(None)
    assert unseen < 0.005
    distance = sum(abs(found.get(total, 0) - counted[total]) for total in {*found, *counted})
    assert distance <= unseen + Fraction(2, RARE)


@pytest.mark.parametrize("text", ["1W2!", "1W6!", "10W6!", "3W100!"])
def test_the_cut_is_where_the_reply_says_and_as_rare(text):
    (die,) = parse(text).dice
    depth = explosions(die)
    assert max(chances(text)) == die.count * (die.sides * (depth + 1) - 1)
    assert die.count * Fraction(1, die.sides) ** (depth + 1) < Fraction(1, RARE)


@pytest.mark.parametrize(
    ("text", "smaller"),
    [
        ("100W100", "25W100"),
        ("1W1000000", "1W10000"),
        ("1W1000*1W1000*1W1000", "1W100"),
        ("3+1000W6!", "250W6"),
        ("2W1000kh1", "1W1000"),
    ],
)
def test_too_large_is_refused_with_a_smaller_one(text, smaller):
    with pytest.raises(Refusal) as refused:
        require_small(parse(text))
    assert (refused.value.reason, refused.value.facts) == (
        OddsReason.TOO_LARGE,
        {"smaller": smaller},
    )
    require_small(parse(smaller))


@pytest.mark.parametrize("text", ["100W6", "20W10!e8", "10W10!kh5", "1W100*1W100", "1000W1"])
def test_what_people_roll_is_within_reach(text):
    assert sum(chances(text).values()) == 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("6/(1W2-1)", DiceReason.DIVISION_BY_ZERO),
        ("1W2" + "*999999999999" * 30, DiceReason.TOTAL_TOO_LONG),
    ],
)
def test_what_a_roll_may_be_refused_for_is_refused(text, reason):
    with pytest.raises(Refusal) as refused:
        chances(text)
    assert refused.value.reason is reason
