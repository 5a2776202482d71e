"""A template as it is kept."""

from msgspec import Struct

from bot.store.kinds import Kind


class Template(Struct, frozen=True):
    guild: int
    owner: int
    name: str
    block: str


TEMPLATES = Kind(
    "templates",
    Template,
    ("Vorlage", "Vorlagen"),
    "vorlagen",
    lambda one: {"server": str(one.guild), "name": one.name, "werte": one.block},
)
