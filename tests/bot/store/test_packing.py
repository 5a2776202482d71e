"""The journal's compressed documents, on both databases."""

import hashlib

from sqlalchemy import text

from bot.features.fight.actions import fight
from bot.features.foes import actions as foes
from bot.features.tables.actions import tables
from bot.store import journal
from bot.store.packing import _WORDS, PackedText
from tests.bot.store.callers import caller
from tests.bot.table import ORC
from tests.dumps import execute


async def test_an_entry_takes_under_a_third_of_its_plain_size(database, any_database_url):
    await tables.set_up("midgard")(database, caller())
    await foes.add("Ork", ORC, 10)(database, caller())
    outcome = await fight.start()(database, caller())
    this = journal.journal.c.id == outcome.ticket
    (plain,), (stored,) = execute(
        any_database_url,
        journal.journal.select().with_only_columns(*journal.journal.c["doc", "before"]).where(this),
        text(f"SELECT doc, before FROM journal WHERE id = {outcome.ticket}"),
    )
    assert 3 * len(b"".join(stored)) < len("".join(plain))
    async with database.reading() as connection:
        assert (await journal.entry(connection, outcome.ticket)).events == tuple(outcome.events)


def test_the_words_that_stored_entries_point_into_never_change():
    """If this fails, every compressed entry has become unreadable."""
    assert hashlib.sha256(_WORDS).hexdigest()[:16] == "afd19502ab1f8f4e"


def test_plain_documents_are_read_as_they_are():
    assert PackedText().process_result_value(b'{"format":1}', None) == '{"format":1}'
