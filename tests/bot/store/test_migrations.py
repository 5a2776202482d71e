import re

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from bot.store.formats import known_formats
from bot.store.migrate import upgrade
from bot.store.schema import metadata
from tests.databases import aside
from tests.dumps import sql


async def test_the_migrations_make_what_the_models_say(database):
    async with database.reading() as connection:
        differences = await connection.run_sync(
            lambda plain: compare_metadata(MigrationContext.configure(plain), metadata)
        )
    assert differences == []


def test_they_keep_what_alembic_does_not_compare(sqlite_template, tmp_path):
    """Such as AUTOINCREMENT, WITHOUT ROWID and an index's condition, which a rebuild drops."""
    engine = create_engine(f"sqlite:///{tmp_path / 'models.db'}")
    metadata.create_all(engine)
    engine.dispose()

    def definitions(file):
        found = sql(file, "SELECT name, sql FROM sqlite_master WHERE tbl_name != 'alembic_version'")
        # SQLite quotes the name of a table that was rebuilt.
        return {name: sorted(re.findall(r'[^\s,"]+', text or "")) for name, text in found}

    assert definitions(sqlite_template) == definitions(tmp_path / "models.db")


def test_the_file_names_give_the_revisions_in_order():
    config = Config()
    config.set_main_option("script_location", "migrations:.")
    newest_first = ScriptDirectory.from_config(config).walk_revisions()
    assert known_formats() == [script.revision for script in newest_first][::-1]


def test_a_migration_that_fails_leaves_nothing_half_done(tmp_path):
    file = tmp_path / "kampfrunde.db"
    sql(file, "CREATE TABLE facts (in_the_way)")
    with pytest.raises(Exception, match="facts already exists"):
        aside(upgrade, f"sqlite:///{file}")
    assert sql(file, "SELECT name FROM sqlite_master") == [("facts",)]
