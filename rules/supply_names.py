"""What supplies are called in every game, and their limits."""

from enum import auto

from rules.names import clean, fold
from rules.refusal import Reason
from rules.typography import without_quotes

MAX_SUPPLIES = 200  # different ones on a figure
GOLD = "Gold"  # how a stat block writes GS, since `GS 50` is also Midgard's Geschicklichkeit
COINS = {"GS": 100, "SS": 10, "KS": 1}  # their worth, the largest first
MONEY = {
    "GS": (GOLD, "Goldstücke", "Goldstück", "Goldmünzen", "Geld", "Vermögen"),
    "SS": ("SS", "Silber", "Silberstücke", "Silberstück", "Silbermünzen"),
    "KS": ("KS", "Kupfer", "Kupferstücke", "Kupferstück", "Kupfermünzen"),
}
_COIN_NAMES = {fold(word): coin for coin, words in MONEY.items() for word in (coin, *words)}


class SupplyReason(Reason):
    TOO_MANY = auto()
    COUNT_TOO_HIGH = auto()
    NOT_ENOUGH = auto()
    UNKNOWN_SUPPLY = auto()


def named(typed: str) -> str:
    """Each coin has one name, however it is spelt."""
    name = clean(without_quotes(typed))
    return _COIN_NAMES.get(fold(name), name)
