import pytest

from rules import points_by_dice
from rules.dice import rollers
from rules.games import load


@pytest.mark.parametrize("typed", ["LP 2W6+4", "LP: 2w6 + 4", "lp=2d6+4", "LP\u00a02W6+4"])
@pytest.mark.parametrize(("preset", "rest"), [("midgard", ", AP 9"), ("ffw", ", Stärke 3")])
def test_dice_are_rolled_or_give_their_mean(preset, rest, typed):
    game = load(preset)
    figure = points_by_dice.rolled(game, typed + rest, rollers.live([6, 5]))
    assert (figure.lp, figure.lp_max) == (15, 15)
    assert points_by_dice.average(game, typed + rest).lp_max == 11


def test_ap_are_rolled_too_and_nobody_gets_less_than_one():
    figure = points_by_dice.rolled(load(), "LP 1W6-3, AP 1W6+1", rollers.live([1, 4]))
    assert (figure.lp_max, figure.ap_max) == (1, 5)


@pytest.mark.parametrize(
    "block", ["LP 9, Zauber Blitz (2 AP 1W6)", 'Notiz "LP 1W6"', "LP 1W6+1W4", "LP 2W6+4*2"]
)
def test_other_dice_are_left_alone(block):
    assert not points_by_dice.has_dice(block)
    assert points_by_dice.with_means(block) == block
