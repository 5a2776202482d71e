"""The exchanges in the README and the Spielanleitung are what the bot really says."""

import random
import re
from pathlib import Path

import pytest

from bot.demo.dialogue import Dialogue
from bot.demo.seat import Seat
from bot.demo.server import Server
from rules.dice import rollers
from tests.bot.whole.test_named_commands import faults

ROOT = Path(__file__).parents[3]
README, GUIDE = (
    (ROOT / page).read_text("utf-8") for page in ("README.md", "docs/spielanleitung.md")
)


def exchanges(page):
    """What is typed or pressed, and the lines that the page shows of the reply."""
    blocks = "".join(re.findall(r"(?s)```text\n(.*?)```", page))
    for typed, shown in re.findall(r"(?m)^(\w+: .*)\n((?:│.*\n)*)", blocks):
        yield re.sub(r": \[(.*)\]$", r": \1", typed), [line[2:] for line in shown.splitlines()]


def as_in_the_docs(output):
    """A button reads `[Weiter]` there, and `[1] Weiter` in the demo."""
    for line in (line[2:] for line in output.splitlines()):
        is_buttons = re.match(r"\[\d+\] ", line)
        yield re.sub(r"\[\d+\] (.+?)(?=  |$)", r"[\1]", line) if is_buttons else line


@pytest.fixture
async def server(database_url):
    server = Server(database_url)
    await server.start()
    yield server
    await server.stop()


@pytest.mark.parametrize(
    ("page", "preset", "seed", "count"),
    [(README, "midgard", 0, 2), (GUIDE, None, 6, 23)],
    ids=["readme", "guide"],
)
async def test_the_exchanges_replay(server, capsys, monkeypatch, page, preset, seed, count):
    channel = await (server.lay_table(preset) if preset else server.channel("wald"))
    dialogue = Dialogue(Seat(server, server.people["Meister"], channel))
    monkeypatch.setattr(rollers, "_SYSTEM", random.Random(seed))
    steps = list(exchanges(page))
    assert len(steps) == count
    for typed, shown in steps:
        await dialogue.hear(typed)
        output = capsys.readouterr().out
        assert output.startswith(("│", "┆")), (typed, output)
        assert [line for line in shown if line not in as_in_the_docs(output)] == [], output


async def test_the_guides_examples_work(server, monkeypatch):
    """Those with options, in the guide's order, but for the FFW check."""
    examples = [text for text in re.findall(r"`(/[^`]+:[^`]+)`", GUIDE) if "gegen:" not in text]
    assert len(examples) > 15
    channel = await server.channel("wald")
    gm = Seat(server, server.people["Meister"], channel)
    await gm.send("/tisch einrichten regeln:midgard")
    refused = []
    monkeypatch.setattr(
        "bot.ui.interactions.responder.explain", lambda r: refused.append(r) or "Nein"
    )
    for typed in examples:
        if typed.startswith("/abwehr"):
            await gm.send("/kampf start")
            await gm.send("/angriff als:Ork 1 ziel:Alrik wuerfel:19 1")
        await gm.send(typed)
        assert not refused, (typed, refused[0].reason)


@pytest.mark.parametrize("page", [README, GUIDE], ids=["readme", "guide"])
def test_all_that_they_name_exists(page):
    assert [fault for named in re.findall(r"`/[^`\n]+`", page) for fault in faults(named)] == []
