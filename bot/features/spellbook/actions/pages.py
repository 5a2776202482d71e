"""Looking spells up, and the GM's changes to them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import auto

from msgspec.structs import replace

from bot.core.play import Play
from bot.core.running import action, query
from bot.core.suggestions import Given
from bot.features.spellbook.actions import shelf
from bot.features.spellbook.events import SpellEntered, SpellsImported
from bot.importers.sheets import Catalogue
from rules import names
from rules.midgard import spell_terms, spellbook
from rules.midgard.figure import Spell
from rules.midgard.game import Midgard
from rules.midgard.model import MidgardRules
from rules.midgard.shipped_spells import shipped
from rules.names import fold
from rules.refusal import GameReason, Reason, Refusal
from rules.ruleset.editing import TableRules
from rules.typography import plain_text, without_quotes

RESET = "standard"


class BookReason(Reason):
    UNKNOWN = auto()
    NOT_THE_TABLES = auto()
    NO_COST = auto()


@dataclass(frozen=True)
class Book:
    rules: MidgardRules
    own: Mapping[str, Spell]

    def get(self, name: str) -> Spell | None:
        return spellbook.look_up(self.rules, self.own, name)

    def names(self) -> list[str]:
        both = {**shipped(self.rules), **self.own}
        return [both[key].name for key in sorted(both)]

    def spells(self) -> list[Spell]:
        return [spell for name in self.names() if (spell := self.get(name))]


async def _opened(play: Play) -> Book:
    if not isinstance(play.game, Midgard):
        raise Refusal(GameReason.NOT_IN_THIS_GAME, feature="/zauberbuch", game=play.game.preset)
    return Book(play.game.rules, await shelf.table_spells(play))


opened = query(_opened)


@query
async def named(play: Play, typed: str) -> tuple[Book, Spell]:
    book = await _opened(play)
    spell = book.get(typed) or book.get(names.find(typed, book.names(), BookReason.UNKNOWN))
    assert spell
    return book, spell


@query
async def spell_names(play: Play, given: Given) -> list[str]:
    return (await _opened(play)).names()


@query
async def present_terms(play: Play, given: Given) -> list[str]:
    spell = (await _opened(play)).get(given.get("name", ""))
    return [spell_terms.write(spell), RESET] if spell else []


@query
async def changeable(play: Play) -> TableRules:
    play.require_gm()
    await _opened(play)
    return play.table.house


@action
async def enter(play: Play, name: str, terms: str) -> None:
    play.require_gm()
    book = await _opened(play)
    name, terms = names.clean(without_quotes(name)), plain_text(terms).strip()
    listed = book.get(name)
    name = listed.name if listed and fold(listed.name) == fold(name) else name
    if reset := fold(terms) == RESET:
        if not listed or fold(listed.name) not in book.own:
            raise Refusal(BookReason.NOT_THE_TABLES, name=name)
        await shelf.forget(play, listed.name)
    else:
        terms = terms[1:-1] if terms.startswith("(") and terms.endswith(")") else terms
        if not spell_terms.has_cost(terms):
            raise Refusal(BookReason.NO_COST, name=name)
        await shelf.remember(play, spell_terms.read(name, terms, book.rules))
    now = (await _opened(play)).get(name)
    play.tell(SpellEntered(name, spell_terms.write(now) if now else "", reset))


@action
async def add_all(play: Play, catalogue: Catalogue) -> None:
    """Only what differs is kept, so that the rest still follows the edition."""
    play.require_gm()
    book = await _opened(play)
    kept, counts = [], Counter[str]()
    for spell in catalogue.spells:
        old = book.get(spell.name)
        if old and replace(spellbook.over(spell, old), name=old.name) == old:
            counts["unchanged"] += 1
            continue
        counts["changed" if old else "added"] += 1
        own = old and book.own.get(fold(old.name))
        kept.append(spellbook.over(spell, own) if own else spell)
    await shelf.remember(play, *kept)
    asked = sum(bool(spell.asked) for spell in catalogue.spells)
    play.tell(
        SpellsImported(
            counts["added"],
            counts["changed"],
            counts["unchanged"],
            asked,
            catalogue.without_cost,
            catalogue.left_out,
        )
    )
