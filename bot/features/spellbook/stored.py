"""A spell that a table has added to those that come with its rules, or changed."""

from hashlib import blake2b

from msgspec import Struct

from bot.store.kinds import Kind
from rules.midgard import spell_terms
from rules.midgard.figure import Spell
from rules.names import fold


class TableSpell(Struct, frozen=True):
    guild: int
    table: int
    spell: Spell


def id_of(table: int, name: str) -> int:
    """It follows from the name, so that a casting loads one spell and not the whole book."""
    return int.from_bytes(blake2b(f"{table} {fold(name)}".encode(), digest_size=7).digest())


SPELLS = Kind(
    "spells",
    TableSpell,
    ("Zauber im Zauberbuch", "Zauber im Zauberbuch"),
    "zauberbuch",
    lambda one: {"name": one.spell.name, "werte": spell_terms.write(one.spell)},
)
