from pathlib import Path

import pytest

from bot.hosting.console import token_of
from bot.settings import read_settings
from bot.store.address import file_of, parse_address, shown

EXAMPLE = Path(__file__).parents[3] / ".env.example"


def test_the_default_database_is_in_the_working_folder(tmp_path):
    assert file_of(read_settings().database) == tmp_path.resolve() / "kampfrunde.db"


def test_the_example_file_changes_nothing_and_names_every_setting():
    defaults, example = read_settings(), EXAMPLE.read_text()
    Path(".env").write_text(example)
    assert read_settings() == defaults
    assert [name for name in vars(defaults) if f"{name.upper()}=" not in example] == []


@pytest.mark.parametrize(
    "text",
    [
        "DISCORD_TOKEN=abc.D-e_f\n",
        "\ufeffDISCORD_TOKEN=abc.D-e_f\r\n",
        'export DISCORD_TOKEN = "abc.D-e_f"  # für den Bot',
        "discord_token=' abc.D-e_f '\nOTHER=1",
        "DISCORD_TOKEN=Bot abc.D-e_f",
    ],
)
def test_the_token_is_read_as_people_save_it(text):
    Path(".env").write_bytes(text.encode())
    assert token_of(read_settings()) == "abc.D-e_f"


def test_the_environment_comes_before_the_file(monkeypatch):
    Path(".env").write_text("FLOOD_LIMIT=5\nSHARD_COUNT=4\nSHARD_IDS=3, 1")
    monkeypatch.setenv("FLOOD_LIMIT", "0")
    settings = read_settings()
    assert (settings.flood_limit, settings.shard_ids, settings.leads) == (0, [1, 3], False)


@pytest.mark.parametrize(
    ("environment", "named"),
    [
        ({"DATABASE_URL": "kampfrunde.db"}, "DATABASE_URL"),
        ({"DATABASE_URL": "sqlite://"}, "DATABASE_URL"),
        ({"DATABASE_URL": "sqlite://daten/kampfrunde.db"}, "DATABASE_URL"),
        ({"DATABASE_URL": "mysql://name:geheim@127.0.0.1/db"}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgresql://name:geheim@127.0.0.1:port/db"}, "DATABASE_URL"),
        ({"DATABASE_URL": "sqlite:///fehlt/kampfrunde.db"}, "fehlt"),
        ({"SHARD_IDS": "0,1"}, "SHARD_COUNT"),
        ({"SHARD_IDS": "2", "SHARD_COUNT": "2"}, "SHARD_IDS"),
        ({"SHARD_COUNT": "0"}, "SHARD_COUNT"),
        ({"FLOOD_LIMIT": "viel"}, "FLOOD_LIMIT"),
        ({"BACKUPS_KEPT": "-1"}, "BACKUPS_KEPT"),
        ({"LOG_LEVEL": "laut"}, "LOG_LEVEL"),
    ],
)
def test_a_bad_setting_is_named(kampfrunde, environment, named):
    result = kampfrunde(**environment)
    assert result.exit_code == 78
    assert named in result.stderr
    assert "geheim" not in result.output
    assert list(Path().iterdir()) == []


def test_every_bad_setting_is_named_at_once(kampfrunde):
    lines = kampfrunde(LOG_LEVEL="laut", FLOOD_LIMIT="1,5").stderr.splitlines()
    assert ["FLOOD_LIMIT" in line for line in lines] == [True, False]
    assert "LOG_LEVEL" in lines[1]


def test_an_empty_variable_leaves_the_files_value(monkeypatch):
    Path(".env").write_text("FLOOD_LIMIT=5\nBACKUPS_KEPT=\nSHARD_COUNT")
    monkeypatch.setenv("FLOOD_LIMIT", "")
    settings = read_settings()
    assert (settings.flood_limit, settings.backups_kept, settings.shard_count) == (5, 7, None)


def test_printed_settings_show_no_secret():
    Path(".env").write_text("DISCORD_TOKEN=geheim\nDATABASE_URL=postgres://a:geheim@127.0.0.1/db")
    assert "geheim" not in repr(read_settings())


def test_a_file_in_utf_16_is_refused_with_the_cause(kampfrunde):
    Path(".env").write_text("DISCORD_TOKEN=abc", encoding="utf-16")
    assert "UTF-8" in kampfrunde().stderr


def test_a_providers_url_fits_the_driver_and_is_shown_without_its_password():
    url = parse_address("postgres://name:geheim@127.0.0.1/db?sslmode=require")
    assert (url.drivername, url.query) == ("postgresql+psycopg", {"sslmode": "require"})
    assert shown(url) == "postgresql://name:***@127.0.0.1/db"
