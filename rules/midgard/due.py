"""A critical's result that waits for the GM."""

from collections.abc import Mapping

from msgspec import Struct

from rules.consequences import Bear, Consequence, Drop, Fate
from rules.figure import Effect


class Due(Struct, frozen=True):
    """The figure that rolled it keeps it, also if its fate is another's."""

    table: str
    number: int
    fate: Fate

    def outlasts_a_fight(self, conditions: Mapping[str, Effect]) -> bool:
        return not all(_is_fleeting(one, conditions) for one in self.fate.consequences)


def _is_fleeting(one: Consequence, conditions: Mapping[str, Effect]) -> bool:
    """A dropped weapon, a fall, or what lasts some rounds."""
    if not isinstance(one, Bear):
        return isinstance(one, Drop)
    effect = conditions.get(one.effect.name, one.effect)
    return not effect.damage and (one.duration.unit == 1 if one.duration else effect.prone)
