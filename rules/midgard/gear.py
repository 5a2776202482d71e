"""A cache for rules that a fight asks again and again, and that its course does not change."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from operator import attrgetter
from typing import Any, TypeVar, cast

from rules.midgard.figure import MidgardFigure
from rules.midgard.model import MidgardRules

Rule = TypeVar("Rule", bound=Callable[..., object])

_FIELDS = ("values", "armour", "weapons", "hand", "off_hand")
_gear = attrgetter(*_FIELDS)


def by_gear(rule: Rule) -> Rule:
    """For `rule(rules, figure, …)`. It is given a figure that has only the `_FIELDS`."""

    @lru_cache(maxsize=256)
    def cached(rules: MidgardRules, gear: tuple[Any, ...], more: tuple[Hashable, ...]) -> object:
        return rule(rules, MidgardFigure(**dict(zip(_FIELDS, gear, strict=True))), *more)

    @wraps(rule)
    def ask(rules: MidgardRules, figure: MidgardFigure, *more: Hashable) -> object:
        return cached(rules, _gear(figure), more)

    return cast(Rule, ask)
