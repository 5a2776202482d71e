"""Whatever command, option or choice a message recommends must exist."""

import ast
import re
from pathlib import Path

import pytest
from discord import AppCommandOptionType as Kind

import bot
from rules.games import presets
from rules.ruleset.documents import preset_document
from rules.ruleset.model import by_path
from tests import reference

BLANK = "{}"  # stands for what an f-string fills in
_COMMAND = re.compile(r"(?<![^\s`„(])/([a-z]{3,})\b([^`\n]*)(`?)")
_OPTION = re.compile(r"(?<!\S)([a-z_0-9]+):(\S*)")
_ALONE = re.compile(r"`([a-z_]{3,})(?::([^`]*))?`")
# Set in code like an option: words of stat blocks, and the keys and switches of rule sets.
_NO_OPTIONS = {"tot", "lebendig", "nichts", "aus", "true", "false", "var", "standard"} | {
    path[-1] for preset in presets() for path in by_path(preset_document(preset))
}


def texts_of(file):
    tree = ast.parse(file.read_text(encoding="utf-8"))
    inner = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr):  # a docstring
            inner.add(node.value)
        elif isinstance(node, ast.JoinedStr):
            inner.update(node.values)
            yield "".join(p.value if isinstance(p, ast.Constant) else BLANK for p in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in inner:
            yield node.value


def takes(option, value):
    allowed = [choice["name"] for choice in option.get("choices", ())]
    if option["type"] == Kind.boolean.value:
        allowed = ["True", "False"]
    return not (allowed and value) or "{" in value or value in allowed


def faults(text):
    commands = {k: v for top in reference.registered() for k, v in reference.leaves(top).items()}
    for top, rest, is_code in _COMMAND.findall(text):
        second = re.match(r" ?([a-z{]*)", rest)[1]
        command = commands.get(top) or commands.get(f"{top} {second}")
        is_group = any(name.startswith(f"{top} ") for name in commands)
        if not command and not (is_group and (not second or "{" in second)):
            yield f"/{top} {second}".strip()
        elif command and is_code:
            options = {option["name"]: option for option in command.get("options", ())}
            for name, value in _OPTION.findall(rest):
                if not (name in options and takes(options[name], value)):
                    yield f"/{top} {name}:{value}"
    options = [option for command in commands.values() for option in command.get("options", ())]
    words = {choice["name"] for option in options for choice in option.get("choices", ())}
    for name, value in _ALONE.findall(text):
        is_option = any(option["name"] == name and takes(option, value) for option in options)
        if not (is_option or (not value and name in words | _NO_OPTIONS)):
            yield f"{name}:{value}"


def test_all_that_the_views_name_exists():
    shown = {"ui", "games", "views", "wording"}
    files = Path(bot.__file__).parent.rglob("*.py")
    files = [file for file in files if shown & {file.stem, *file.parts[-3:-1]}]
    texts = [(file, text) for file in files for text in texts_of(file)]
    assert sum(len(_COMMAND.findall(text)) for _, text in texts) > 100
    assert [(file.name, fault) for file, text in texts for fault in faults(text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "Nimm `/werfen`.",
        "Nimm /kampf stopp.",
        "`/wurf formel:2W6`",
        "`/hilfe thema:zauberei`",
        "`/kampf gegner verborgen:ja`",
        "Nimm `sicht:niemand`.",
        "Lass `formel` weg.",
    ],
)
def test_the_check_finds_what_does_not_exist(text):
    assert len(list(faults(text))) == 1
