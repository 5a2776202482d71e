"""The whole tree against Discord's limits, which SimCord does not check, and against its page."""

import re

import pytest

from tests import reference


def nodes(node, path=""):
    """Every command, subcommand and option, with its path."""
    yield (path := f"{path} {node['name']}".strip()), node
    for child in node.get("options", ()):
        yield from nodes(child, path)


@pytest.fixture
def everything():
    found = dict(entry for command in reference.registered() for entry in nodes(command))
    assert {"wurf ausdruck", "kampf gegner werte", "daten export"} <= found.keys()
    return found


def texts(node, field):
    return [node[field], *(node.get(f"{field}_localizations") or {}).values()]


def test_names_are_short_lower_case_ascii(everything):
    assert [
        p for p, n in everything.items() if not re.fullmatch("[a-z0-9_-]{1,32}", n["name"])
    ] == []


def test_descriptions_fit_and_are_not_cut(everything):
    """discord.py cuts a long one with an ellipsis, and stands one in for a missing one."""
    unfit = [
        path
        for path, node in everything.items()
        for text in texts(node, "description")
        if not 1 <= len(text) <= 100 or text.endswith("…")
    ]
    assert unfit == []


def test_every_description_has_an_english_one(everything):
    lacking = [
        path
        for path, node in everything.items()
        if not {"en-US", "en-GB"} <= (node.get("description_localizations") or {}).keys()
    ]
    assert lacking == []


def test_options_are_few_distinct_and_the_required_come_first(everything):
    for path, node in everything.items():
        options = node.get("options", [])
        required = [option.get("required", False) for option in options]
        assert len({option["name"] for option in options}) == len(options) <= 25, path
        assert required == sorted(required, reverse=True), path


def test_choices_fit_and_exclude_suggestions(everything):
    for path, node in everything.items():
        choices = node.get("choices", [])
        assert len(choices) <= 25, path
        assert not (choices and node.get("autocomplete")), path
        for choice in choices:
            assert all(1 <= len(t) <= 100 for t in [*texts(choice, "name"), str(choice["value"])])


def size(node):
    """Discord counts each text in its longest language."""
    own = sum(max(map(len, texts(node, field))) for field in ("name", "description"))
    choices = [len(c["name"]) + len(str(c["value"])) for c in node.get("choices", ())]
    return own + sum(choices) + sum(map(size, node.get("options", ())))


def test_commands_are_few_shallow_and_small():
    commands = reference.registered()
    assert len(commands) <= 100
    for command in commands:
        assert size(command) <= 8000, command["name"]
        assert all(len(name.split()) <= 3 for name in reference.leaves(command))


def test_dice_help_and_data_work_away_from_a_server():
    away = {c["name"] for c in reference.registered() if c["contexts"] != [0]}
    assert {"wurf", "hilfe", "daten"} <= away
    assert away.isdisjoint({"kampf", "tisch", "figur", "angriff"})
    for command in reference.registered():
        assert (1 in command["integration_types"]) == (command["name"] in away)


def test_the_reference_is_up_to_date():
    stale = "docs/commands.md is stale. Run: python -m tests.reference"
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), stale
