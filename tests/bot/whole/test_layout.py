"""The list of the features is whole, and only released code needs the old paths."""

import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bot import parts
from bot.old_paths import MOVED
from bot.store.journal import event_types

ROOT = Path(parts.__file__).parents[1]


def test_every_feature_is_listed():
    folders = [file.parent.name for file in ROOT.glob("bot/features/*/__init__.py")]
    assert sorted(folders) == sorted(parts.FEATURES)


def test_the_store_alone_knows_every_event():
    code = "from bot.store.journal import event_types; print(*event_types())"
    alone = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    parts.modules("cog")
    event_types.cache_clear()
    known = [name for name, kind in event_types().items() if "tests" not in kind.__module__]
    assert sorted(alone) == sorted(known)


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_leads_to_the_new_place(old):
    module, _, name = old.partition(":")
    new_module, _, new_name = MOVED[old].partition(":")
    new = import_module(f"bot.{new_module}")
    name = name or next(own for own in reversed(vars(new)) if f"{old}:{own}" not in MOVED)
    assert getattr(import_module(f"bot.{module}"), name) is getattr(new, new_name or name)


def test_nothing_else_uses_an_old_path():
    old = re.compile(r"(from|import) bot\.(actions|views|cogs|hosting\.upkeep)\b")
    files = [file for top in ("bot", "tests") for file in (ROOT / top).rglob("*.py")]
    using = [f for f in files if "released" not in f.parts and old.search(f.read_text("utf-8"))]
    assert using == []
