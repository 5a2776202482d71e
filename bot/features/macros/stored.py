"""A macro as it is kept."""

from msgspec import Struct

from bot.store.kinds import Kind


class Macro(Struct, frozen=True):
    owner: int
    name: str
    expression: str


MACROS = Kind(
    "macros",
    Macro,
    ("Makro", "Makros"),
    "makros",
    lambda macro: {"name": macro.name, "ausdruck": macro.expression},
)
