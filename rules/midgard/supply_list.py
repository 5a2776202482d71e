"""The list of supplies in a stat block, with Midgard's names."""

from rules import supply_names, supply_notation
from rules.figure import Supply
from rules.midgard import supplies, words
from rules.midgard.model import MidgardRules
from rules.names import fold, same


def split(rules: MidgardRules, block: str) -> tuple[str, list[Supply]]:
    def is_a_value(name: str) -> bool:
        return fold(name) in rules.value_names or bool(same(name, (words.LP, words.AP, words.RS)))

    return supply_notation.split(block, is_a_value, named)


def named(typed: str) -> str:
    """Money and points have one name each, however they are spelt."""
    name = supply_names.named(typed)
    return supplies.NAMES.get(fold(name), name)
