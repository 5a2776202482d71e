"""A critical's result that waits for the GM."""

from msgspec import Struct


class Due(Struct, frozen=True, omit_defaults=True):
    table: str
    number: int
    consequences: str = ""  # as the table wrote them when it was rolled
