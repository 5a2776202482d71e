"""What a program imports, and what a host types or sets."""

import inspect
from importlib import import_module
from inspect import Parameter

import pytest
import typer

from tests.released.harness import recorded

NAMES = recorded("names.json")
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def find(path):
    """`module:Class.member`. A field of a model counts as a member."""
    module, _, inner = path.partition(":")
    found = import_module(module)
    for name in filter(None, inner.split(".")):
        fields = {
            **getattr(found, "__dataclass_fields__", {}),
            **getattr(found, "model_fields", {}),
        }
        found = fields[name] if name in fields else getattr(found, name)
    return found


def require_same_calls(function, released):
    """`released` reads as in Python, with a bare = for a default: `a, /, b=, *, c, **rest`."""
    today, parts = inspect.signature(function), released.split(", ") if released else []
    unnamed = parts.index("/") if "/" in parts else 0
    parts = [part for part in parts if part != "/"]
    star = next((at for at, part in enumerate(parts) if part.startswith("*")), len(parts))
    positional = [part.rstrip("=") for part in parts[:star]]
    keywords = [part.rstrip("=") for part in parts[star:] if part[0] != "*"]
    required = [part for part in parts[unnamed:] if part[0] != "*" and part[-1] != "="]

    order = [name for name, p in today.parameters.items() if p.kind in POSITIONAL]
    assert order[unnamed : len(positional)] == positional[unnamed:], f"the order is now {order}"
    today.bind(*positional, **dict.fromkeys(keywords))
    today.bind(*positional[:unnamed], **dict.fromkeys(positional[unnamed:] + keywords))
    today.bind(*(part for part in parts[:unnamed] if part[-1] != "="), **dict.fromkeys(required))
    kinds = {p.kind for p in today.parameters.values()}
    for part in parts[star:]:
        if part.startswith("*") and part != "*":
            assert (Parameter.VAR_KEYWORD if part[1] == "*" else Parameter.VAR_POSITIONAL) in kinds


@pytest.mark.parametrize("package", ["rules", "bot"])
def test_every_name_is_there_and_takes_the_same_calls(package):
    broken = []
    for path, parameters in NAMES[package].items():
        try:
            found = find(path)
            if parameters is not None:
                require_same_calls(found, parameters)
        except (ImportError, AttributeError, TypeError, AssertionError) as error:
            broken.append(f"{path}({parameters or ''}): {error}")
    assert not broken, "\n".join(broken)


def test_a_subclass_has_nothing_new_to_implement():
    for path, released in NAMES["abstract"].items():
        assert find(path).__abstractmethods__ <= set(released), path


def test_no_default_has_changed_that_documents_omit():
    for path, released in NAMES["defaults"].items():
        parameters = inspect.signature(find(path)).parameters
        assert {name: repr(parameters[name].default) for name in released} == released, path


def test_the_settings_are_read(monkeypatch):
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
    settings = find("bot.settings:Settings")(_env_file=None)
    assert settings.discord_token.get_secret_value() == "geheim"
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
    command = typer.main.get_command(find("bot.cli:app")).commands[name]
    understood = command.make_context(name, arguments).params.values()
    assert {word for word in arguments if word[0] != "-"} <= set(map(str, understood))
