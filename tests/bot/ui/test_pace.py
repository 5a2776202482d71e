import asyncio
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.client import Bot
from bot.store.engine import Database
from bot.ui.interactions.pace import Pace
from bot.ui.message import Message
from tests.standin import FakeDiscord

FOR_EVER = 1000  # as the length of a second, so that no period ends during a test


async def made(pace, channels):
    """Those of the requests that go out without waiting."""
    done = []

    async def request(channel):
        done.append(channel)

    tasks = [asyncio.create_task(pace.call(c, lambda c=c: request(c))) for c in channels]
    for _ in range(2 * len(tasks)):
        await asyncio.sleep(0)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    return done


async def test_a_busy_channel_gets_five_and_takes_no_others_place():
    assert sorted(await made(Pace(None, FOR_EVER), [1] * 100 + [2, 3])) == [1] * 5 + [2, 3]


@pytest.mark.parametrize(("share", "most"), [(1, 45), (1 / 3, 15)])
async def test_all_channels_together_stay_within_the_share_of_the_process(share, most):
    pace = Pace(None, FOR_EVER, share)
    assert await made(pace, range(100)) == [*range(most)]
    assert pace.is_full


async def test_requests_that_hang_give_their_places_back():
    pace = Pace(None, second=0.01)
    hanging = [asyncio.create_task(pace.call(c, asyncio.Event().wait)) for c in range(100)]
    await asyncio.sleep(0)
    assert await asyncio.wait_for(pace.call(100, lambda: asyncio.sleep(0, "done")), 30) == "done"
    for task in hanging:
        task.cancel()


async def test_a_missing_right_is_asked_for_once_in_its_channel_until_it_is_forgotten():
    asked = []

    async def send(**parts):
        asked.append(parts["content"])
        raise discord.Forbidden(SimpleNamespace(status=403, reason=""), {"code": 50013})

    pace = Pace(SimpleNamespace(get_partial_messageable=lambda _: SimpleNamespace(send=send)), 0)
    posts = [pace.send(channel, Message(str(channel))) for channel in (1, 1, 2, 1)]
    refusals = await asyncio.gather(*posts, return_exceptions=True)
    assert [refusal.code for refusal in refusals] == [50013] * 4
    assert asked == ["1", "2"]
    pace.forget_refusals(1)
    with pytest.raises(discord.Forbidden):
        await pace.send(1, Message("wieder"))
    assert asked[2:] == ["wieder"]


async def test_closing_waits_for_work_but_not_for_what_runs_for_ever(database_url, monkeypatch):
    async def nothing(_):
        pass

    monkeypatch.setattr(discord.AutoShardedClient, "close", nothing)  # it never connected
    bot, done = Bot(Database(database_url), tracker_delay=FOR_EVER), []

    async def work(seconds):
        done.append(await asyncio.sleep(seconds, seconds))

    bot.spawn(work(0.01))
    bot.spawn(work(FOR_EVER), awaited=False)
    await asyncio.wait_for(bot.close(), 30)
    assert done == [0.01]


async def test_the_stand_in_refuses_as_discord_does(monkeypatch):
    monkeypatch.setattr("tests.standin.limits.time", SimpleNamespace(monotonic=int, time=int))
    async with FakeDiscord() as fake:
        headers = {"Authorization": f"Bot {fake.token}"}
        async with aiohttp.ClientSession(fake.url, headers=headers) as session:

            async def ask(times, method, path):
                for _ in range(times):
                    answer = await session.request(method, f"/api/v10{path}", json={"content": "x"})
                    body = await answer.json()
                return answer.status, answer.headers, body

            posts = f"/channels/{fake.channel.id}/messages"
            status, headers, _ = await ask(5, "POST", posts)
            assert (status, headers["X-RateLimit-Remaining"]) == (200, "0")
            status, _, body = await ask(1, "POST", posts)
            assert (status, body["global"], round(body["retry_after"])) == (429, False, 5)
            assert (await ask(44, "GET", "/users/@me"))[0] == 200
            status, headers, body = await ask(1, "GET", "/users/@me")
            assert (status, body["global"], headers["X-RateLimit-Scope"]) == (429, True, "global")
            assert (await ask(1, "POST", "/webhooks/1/unknown"))[0] == 404
