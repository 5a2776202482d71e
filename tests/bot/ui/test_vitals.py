from bot.ui import vitals
from rules.figure import Vitals


def test_endless_ap_show_as_such():
    assert vitals.state(Vitals(3, 14, 999, 999, tireless=True), True) == "LP 3/14 · AP ∞"


def test_a_creature_without_lp_is_judged_by_its_ap():
    ghost = Vitals(1, 1, 4, 20, lifeless=True)
    assert vitals.state(ghost, True) == "AP 4/20"
    assert vitals.state(ghost, False) == "schwer verletzt"
