"""What a table has added to the spells that come with its rules."""

from msgspec import Struct

from bot.store.kinds import Kind
from rules.midgard import spell_terms
from rules.midgard.figure import Spell


class Spellbook(Struct, frozen=True):
    guild: int
    table: int
    spells: dict[str, Spell]  # by folded name


SPELLBOOKS = Kind(
    "spellbooks",
    Spellbook,
    ("Zauberbuch", "Zauberbücher"),
    "zauberbuecher",
    lambda book: {"zauber": {s.name: spell_terms.write(s) for s in book.spells.values()}},
)
