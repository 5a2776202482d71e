"""The spells that every table has, by edition."""

from collections.abc import Mapping

from rules.midgard.figure import Spell
from rules.midgard.model import MidgardRules


def shipped(rules: MidgardRules) -> Mapping[str, Spell]:
    """By folded name."""
    return {}
