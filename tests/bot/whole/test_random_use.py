"""Random use of all commands and controls meets no error, no stuck fight and no secret.

RANDOM_USE_SEEDS=20 plays twenty evenings of each game instead of one.
"""

import logging
import os
import secrets
from io import BytesIO
from random import Random

import discord
import pytest

from bot.features.fight.views import prompts
from bot.ui import offers
from bot.ui.message import UndoEntry, button
from bot.ui.telling import cards
from bot.ui.viewer import Viewer
from bot.ui.wording import Prompt
from rules.dice import rollers
from rules.fight import turns
from rules.model.figure import Figure, Who
from rules.refusal import Refusal
from tests.bot.random_use.evening import (
    CASTS,
    CrowdedCard,
    Evening,
    Leak,
    StuckFight,
    UnexpectedError,
)

SEEDS = range(int(os.environ.get("RANDOM_USE_SEEDS", "1")))


def noting(function, calls):
    def noted(*arguments, **options):
        calls.append(arguments)
        return function(*arguments, **options)

    return noted


@pytest.fixture
def begin(room, caplog, monkeypatch):
    async def begin(preset, seed=0):
        monkeypatch.setattr(rollers, "_SYSTEM", Random(f"dice {seed}"))
        monkeypatch.setattr(secrets, "randbits", Random(f"ids {seed}").getrandbits)
        evening = Evening(room, preset, Random(f"{preset} {seed}"), caplog)
        monkeypatch.setattr(Refusal, "__init__", noting(Refusal.__init__, evening.refusals))
        await evening.set_up()
        return evening

    return begin


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("preset", CASTS)
async def test_an_evening_of_random_use(begin, preset, seed):
    evening = await begin(preset, seed)
    await evening.play()
    await evening.look_everywhere()

    tried, worked = evening.tried, evening.worked
    print(
        *(f"{kind}: {worked[kind]} of {count}" for kind, count in sorted(tried.items())), sep="\n"
    )
    assert sum(bool(worked[f"/{name}"]) for name in evening.commands) >= len(evening.commands) / 3
    for kind in ("command", "autocomplete", "fresh click"):
        assert worked[kind] >= tried[kind] / 4 > 0, kind
    assert tried["stale click"] and tried["foreign click"] and tried["form"]
    assert worked["secret shown to the GM"]
    assert not {player.id for player in evening.players} & evening.insiders


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("preset", CASTS)
async def test_the_panels_in_random_use(begin, preset, seed):
    evening = await begin(preset, seed)
    await evening.use_the_panels(200)
    await evening.bring_the_fight_on()
    assert all(evening.tried[verb] for verb in ("pult", "pultseite", "pultwahl", "aufgabe"))
    assert evening.worked["form"] > 5 and evening.worked["secret shown to the GM"]


@pytest.mark.parametrize("how", ["raised", "only logged"])
async def test_it_finds_an_error(begin, monkeypatch, caplog, how):
    evening, move_on = await begin("midgard"), turns.move_on

    def faulty(*arguments, **options):
        if how == "raised":
            raise KeyError("planted")
        logging.getLogger("bot").error("planted")
        return move_on(*arguments, **options)

    monkeypatch.setattr(turns, "move_on", faulty)
    with pytest.raises(UnexpectedError, match="planted"):
        await evening.bring_the_fight_on()
    caplog.clear()


async def test_it_finds_a_fight_whose_attacks_offer_no_answer(begin, monkeypatch):
    evening = await begin("ffw")
    monkeypatch.setattr(prompts, "_answers", lambda *_, **__: Prompt())
    with pytest.raises(StuckFight):
        await evening.bring_the_fight_on()


async def test_it_finds_a_crowded_card(begin, monkeypatch):
    more = [button("Noch einer", UndoEntry(number)) for number in range(4)]
    monkeypatch.setattr(cards, "arranged", lambda some: [*offers.arranged(some), more])
    with pytest.raises(CrowdedCard):
        await begin("midgard")


@pytest.mark.parametrize("preset", CASTS)
async def test_it_finds_a_foes_numbers(begin, monkeypatch, preset):
    evening = await begin(preset)
    monkeypatch.setattr(Viewer, "sees", lambda *_: True)
    with pytest.raises(Leak):
        await evening.play()


async def test_it_finds_a_hidden_foe(begin, monkeypatch):
    evening = await begin("ffw")
    monkeypatch.setattr(Figure, "who", property(lambda f: Who(f.id, f.name, f.owner, f.foe)))
    with pytest.raises(Leak, match=r"^'Lauerer"):
        await evening.hide_a_foe()
        await evening.look_everywhere()


async def test_the_random_end_of_a_forms_id_is_no_secret(begin, room, monkeypatch):
    evening = await begin("midgard")
    monkeypatch.setattr(secrets, "token_hex", lambda _: "7045adf1")
    await evening.command(room.anna, "figur neu")
    assert evening.tried["form"]


async def test_it_reads_all_of_a_message(begin, room):
    evening, secret = await begin("ffw"), "LP 7177"
    channel = room.bot.get_channel(room.channel.id)
    earlier = await channel.send("harmlos")
    await evening.command(room.anna, "hilfe")
    card = discord.ui.Container(discord.ui.TextDisplay(secret))
    for send, parts in [
        (channel.send, {"embed": discord.Embed().add_field(name="Oger", value=secret)}),
        (channel.send, {"view": discord.ui.LayoutView().add_item(card)}),
        (channel.send, {"file": discord.File(BytesIO(secret.encode()), "oger.txt")}),
        (earlier.edit, {"content": secret}),
    ]:
        await send(**parts)
        with pytest.raises(Leak, match=r"^'7177"):
            await evening.command(room.anna, "hilfe")
        await evening.command(room.anna, "hilfe")
