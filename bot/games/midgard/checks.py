"""Checks and amounts, as the lines of Midgard show them."""

from bot.ui import rolls
from rules.dice.results import Roll
from rules.game import Check


def verdict(check: Check) -> str:
    outcome = "Erfolg" if check.success else "Misserfolg"
    return f"kritischer {outcome}" if check.critical else outcome


def checked(label: str, check: Check, exact: bool) -> str:
    """`Angriff [13] + 10 Langschwert = 23 · Erfolg`"""
    return f"{label} {rolls.summed(check.roll, exact, critical=check.critical)} · {verdict(check)}"


def amount(label: str, roll: Roll, exact: bool) -> str:
    """`Schaden [4] + 3 = 7`"""
    return f"{label} {rolls.summed(roll, exact)}" + (", also 0" if roll.total < 0 else "")
