import pytest

from bot.ui import mentions
from bot.ui.text import escape


@pytest.fixture
async def ids(room):
    commands = await room.env.bot.tree.fetch_commands()
    mentions.learn(commands)
    yield {command.name: command.id for command in commands}
    mentions.learn([])


async def test_commands_become_mentions_and_their_options_stay(ids):
    assert mentions.linked("`/figur neu`, dann `/wurf ausdruck:2W6 + 3`.", 99) == (
        f"</figur neu:{ids['figur']}>, dann </wurf:{ids['wurf']}> `ausdruck:2W6 + 3`."
    )


async def test_all_else_stays(ids):
    typed = ["`/figur neu`", "\\`/hilfe`", "``/hilfe`` `", "</hilfe:1>"]
    others = ["`/figur`", "`/gibtsnicht`", "/hilfe", "`a`/hilfe`b`", "```\n`/hilfe`\n```"]
    for text in [*map(escape, typed), *others]:
        assert mentions.linked(text, 99) == text


async def test_a_text_never_grows_past_its_limit(ids):
    assert mentions.linked("`/hilfe`", 10) == "`/hilfe`"
