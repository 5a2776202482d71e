"""What is erased stays erased, whichever backup comes back."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import app
from bot.features.privacy import actions as privacy
from bot.features.rolls.actions import macros
from bot.hosting.backups import Backups
from bot.settings import Settings
from bot.store.engine import Database
from tests.bot.store.callers import CHANNEL, GUILD, caller
from tests.bot.store.test_erasure import ANNA, BEN, OTHER_GUILD, play
from tests.databases import aside, postgres_database
from tests.dumps import contents, sql

pytestmark = pytest.mark.races

LIVE = Path("kampfrunde.db")
LIST = Path("backups/kampfrunde-erased.txt")


def as_the_bot(url, work):
    async def run():
        file = Backups(Settings(database_url=url)).erasure_list
        async with Database(url, erasure_list=file) as database:
            await work(database)

    aside(asyncio.run, run())


async def play_in_two_servers(database):
    await play(database)
    await play(database, OTHER_GUILD, CHANNEL + 500)


async def erase_anna(database):
    await privacy.erase(database, caller(ANNA))


async def erase_anna_and_a_server(database):
    await erase_anna(database)
    left = int(time.time()) + 1
    for now in (left, left + privacy.GRACE_DAYS * privacy.DAY):
        await privacy.tidy(database, lambda guild: guild == GUILD, now)


def erased_after_a_backup(kampfrunde, url):
    """Gives the backup, and what the database holds after the erasures."""
    as_the_bot(url, play_in_two_servers)
    kampfrunde("backup", DATABASE_URL=url)
    as_the_bot(url, erase_anna_and_a_server)
    left = contents(url)
    assert [word for word in ("Alrik", "Bera", str(OTHER_GUILD)) if word in repr(left)] == ["Bera"]
    (backup,) = Path("backups").glob("*.db")
    return backup, left


def test_a_restore_brings_back_no_user_and_no_server(kampfrunde, any_database_url):
    backup, left = erased_after_a_backup(kampfrunde, any_database_url)
    shutil.move(backup, "alt.db")
    shutil.rmtree("backups")  # so only the replaced database knows
    assert kampfrunde("restore", "alt.db", DATABASE_URL=any_database_url).exit_code == 0
    assert contents(any_database_url) == left


@pytest.mark.parametrize("spoil", [Path.unlink, lambda file: file.write_text("Unsinn " * 50)])
def test_nor_if_the_database_is_lost_or_unreadable(kampfrunde, database_url, spoil):
    backup, left = erased_after_a_backup(kampfrunde, database_url)
    assert str(ANNA) not in LIST.read_text()
    spoil(LIVE)
    assert kampfrunde("restore", backup).exit_code == 0
    assert contents(database_url) == left
    assert b"Alrik" not in LIVE.read_bytes()


def test_nor_from_a_copied_folder_into_a_new_postgres(kampfrunde, database_url):
    with postgres_database() as new:
        backup, left = erased_after_a_backup(kampfrunde, database_url)
        shutil.move("backups", "stick")
        assert kampfrunde("restore", Path("stick", backup.name), DATABASE_URL=new).exit_code == 0
        assert contents(new) == left


def test_nor_does_a_backup_that_is_put_back_by_hand(kampfrunde, database_url):
    backup, left = erased_after_a_backup(kampfrunde, database_url)
    shutil.copy(backup, LIVE)
    assert "DISCORD_TOKEN" in kampfrunde().stderr
    assert contents(database_url) == left


def test_nor_does_a_backup_of_an_older_release(kampfrunde, database_url, pytestconfig):
    dump = pytestconfig.rootpath / "tests/bot/store/formats/0001.sql"
    with closing(sqlite3.connect("alt.db")) as old:
        old.executescript(dump.read_text("utf-8"))
    owned = "SELECT owner_id FROM figures WHERE owner_id IS NOT NULL"
    (user,), *_ = everybody = sql("alt.db", owned)
    assert kampfrunde("erase", user, "--ja").exit_code == 0
    assert kampfrunde("restore", "alt.db").exit_code == 0
    assert set(sql(LIVE, owned)) == set(everybody) - {(user,)}


@pytest.mark.parametrize("release_keeps_notes", [True, False])
def test_who_came_back_after_an_erasure_keeps_the_new(
    kampfrunde, database_url, release_keeps_notes
):
    as_the_bot(database_url, play)
    as_the_bot(database_url, erase_anna)
    as_the_bot(database_url, lambda database: macros.save("Hieb", "1W6")(database, caller(ANNA)))
    if not release_keeps_notes:
        sql(LIVE, "DELETE FROM facts")
        sql(LIVE, "UPDATE journal SET time = time + 60 WHERE user_id = ?", ANNA)
    kampfrunde("backup", "neu.db")
    assert kampfrunde("restore", "neu.db").exit_code == 0
    assert sql(LIVE, "SELECT owner_id FROM documents") == [(ANNA,)]


def test_an_erasure_that_could_not_be_listed_is_listed_at_the_next_start(kampfrunde, database_url):
    as_the_bot(database_url, play)
    Path("backups").write_text("im Weg")
    as_the_bot(database_url, erase_anna)
    assert "Alrik" not in repr(contents(database_url))
    Path("backups").unlink()
    LIST.parent.mkdir()
    LIST.write_text("erased user 12")  # cut off by a crash
    kampfrunde()
    assert len(LIST.read_text().splitlines()) == 2


def test_the_host_erases_a_user_by_id_after_a_question(any_database_url):
    def erase(user, answer):
        env = {"DATABASE_URL": any_database_url}
        return CliRunner().invoke(app, ["erase", str(user)], input=answer, env=env)

    as_the_bot(any_database_url, play)
    before = contents(any_database_url)
    for answer in ("", "\n", "n\n"):
        assert "Nichts wurde gelöscht" in erase(ANNA, answer).stderr
    assert "nichts gespeichert" in erase(ANNA + 999, "n\n").stdout
    assert contents(any_database_url) == before
    done = erase(ANNA, "j\n")
    assert (done.exit_code, "Figuren: 1" in done.stdout) == (0, True)
    left = repr(contents(any_database_url))
    assert [w for w in (str(ANNA), "Alrik", str(BEN)) if w in left] == [str(BEN)]


@pytest.mark.parametrize("typed", ["0", "Anna", "<@41>", "4_1", "9" * 19])
def test_what_is_no_id_is_refused(kampfrunde, database_url, typed):
    result = kampfrunde("erase", typed, "--ja")
    assert (result.exit_code, "keine Nutzer-ID" in result.stderr) == (78, True)
