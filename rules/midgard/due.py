"""A critical's result that waits for the GM."""

from msgspec import Struct

from rules.consequences import Fate


class Due(Struct, frozen=True):
    """The figure that rolled it keeps it, also if its fate is another's."""

    table: str
    number: int
    fate: Fate
