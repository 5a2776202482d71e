"""The defaults that stored documents omit, and what a host types or sets."""

import inspect
from importlib import import_module

import pytest

from tests.released.harness import recorded

NAMES = recorded("1.0.0", "names.json")


def find(path):
    """`module:Class.member`. A field of a model counts as a member."""
    module, _, inner = path.partition(":")
    found = import_module(module)
    for name in filter(None, inner.split(".")):
        fields = getattr(found, "__dataclass_fields__", {})
        found = fields[name] if name in fields else getattr(found, name)
    return found


def test_no_default_has_changed_that_documents_omit():
    for path, released in NAMES["defaults"].items():
        parameters = inspect.signature(find(path)).parameters
        assert {name: repr(parameters[name].default) for name in released} == released, path


def test_the_settings_are_read(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    given = {
        "DISCORD_TOKEN": "geheim",
        "DATABASE_URL": "sqlite:///runde.db",
        "SHARD_COUNT": "4",
        "SHARD_IDS": "1,3",
        "FLOOD_LIMIT": "12",
        "BACKUP_FOLDER": "sicher",
        "BACKUPS_KEPT": "3",
        "LOG_LEVEL": "debug",
    }
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    settings = find("bot.settings:read_settings")()
    assert settings.discord_token == "geheim"
    assert settings.database.database.endswith("runde.db")
    assert (settings.shard_count, settings.shard_ids, settings.flood_limit) == (4, [1, 3], 12)
    assert (settings.backup_folder.name, settings.backups_kept) == ("sicher", 3)
    assert settings.log_level == "DEBUG"


@pytest.mark.parametrize(
    "typed",
    [
        "demo",
        "demo --regeln ffw --leer",
        "check figur.json --regeln midgard",
        "backup",
        "backup kopie.db",
        "restore",
        "restore kopie.db",
        "copy-to sqlite:///neu.db",
    ],
)
def test_the_command_line_is_understood(typed):
    name, *arguments = typed.split()
    command = find("bot.cli:app").commands[name]
    understood = command.make_context(name, arguments).params.values()
    assert {word for word in arguments if word[0] != "-"} <= set(map(str, understood))
