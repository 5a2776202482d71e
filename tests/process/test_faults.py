"""Discord or the disk misbehaves. One bot lives through it all, since a start takes seconds."""

import asyncio
import resource

import pytest
import pytest_asyncio

from tests.process.host import Host, until
from tests.standin import FakeDiscord

pytestmark = pytest.mark.asyncio(loop_scope="module")

CALLBACK = "/interactions/*"
DEFERRED = 5


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    async with FakeDiscord() as fake:
        host = Host(fake, tmp_path_factory.mktemp("faults"))
        async with host.running() as bot:
            yield host, bot


@pytest_asyncio.fixture(loop_scope="module")
async def host(running):
    """At a new table with a new GM. Afterwards the database must be sound and nothing due."""
    host, bot = running
    host.fake.channel = host.fake.add_channel("tisch")
    host.fake.owner = host.fake.add_user("leitung")
    await host.set_table()
    yield host
    await until(lambda: host.sql("SELECT id FROM journal WHERE due") == [])
    assert host.is_sound()
    assert host.fake.unhandled == []
    assert "Traceback" not in bot.log, bot.log


@pytest.fixture
def fake(host):
    return host.fake


def last_sent(fake):
    return [*fake.interactions.values()][-1]


async def test_an_interaction_that_is_delivered_twice_applies_once(host, fake):
    with host.locked():
        command = asyncio.create_task(host.hurt("[doppelt]"))
        await asyncio.sleep(0.05)
        await fake.deliver_again(last_sent(fake))
    await fake.deliver_again(await command)
    assert await host.times_hurt() == 1
    assert len(host.posted("[doppelt]")) == 1


async def test_of_ten_simultaneous_clicks_one_counts(host, fake):
    await fake.slash("kampf gegner", {"name": "Ork", "werte": "LP 9, AP 9, Biss +8 (1W6+1)"})
    await fake.slash("angriff", {"ziel": "Bera", "als": "Ork", "wuerfel": "15 2"})
    button = host.button("Hinnehmen")
    clicks = await asyncio.gather(*(fake.click(**button) for _ in range(10)))
    assert sorted(click.ephemeral for click in clicks) == [False] + 9 * [True]
    assert await host.times_hurt() == 3


async def test_play_goes_on_after_a_dropped_gateway(host, fake):
    with host.locked():
        command = asyncio.create_task(host.hurt("[vorher]"))
        await fake.autocomplete("schaden", "ziel", "B")
        await fake.drop_gateway()
    assert "[vorher]" in (await command).text
    await until(fake.connected.is_set)
    await host.hurt()
    assert await host.times_hurt() == 2


async def test_a_suggestion_that_comes_too_late_leaves_no_traceback(running, host, fake):
    asked = len(fake.requests)
    fake.fail("POST", CALLBACK, 404, 10062)
    await fake.autocomplete("schaden", "ziel", "B", timeout=0.1)
    await until(lambda: any(request.status == 404 for request in fake.requests[asked:]))
    await host.hurt()
    assert "autocomplete" not in running[1].log


@pytest.mark.parametrize(("status", "applied"), [(429, False), (500, False), (500, True)])
async def test_a_reply_that_fails_once_is_shown_once(host, fake, status, applied):
    fake.fail("POST", CALLBACK, status, applied=applied)
    reply = await host.hurt("[einmal]")
    await until(lambda: host.sql("SELECT 1 FROM journal WHERE message_id AND id = ?", reply.id))
    assert host.posted("[einmal]") == [reply.message]
    assert await host.times_hurt() == 1


async def test_a_public_result_that_missed_its_deadline_is_posted_and_a_private_one_never(
    host, fake
):
    for _ in range(3):
        fake.delay("POST", CALLBACK, fake.deadline + 0.1)
    fake.fail("POST", "/channels/*/messages", 503, applied=True)
    secret = {"ausdruck": "1W6", "grund": "[geheim]"}
    await asyncio.gather(
        fake.slash("wurf", {**secret, "sicht": "ich"}, timeout=0.1),
        fake.slash("wurf", {**secret, "sicht": "spielleitung"}, timeout=0.1),
        host.hurt("[spät]", timeout=0.1),
    )
    await until(lambda: host.posted("[spät]") and not host.sql("SELECT id FROM journal WHERE due"))
    assert await host.times_hurt() == 1
    assert (len(host.posted("[spät]")), host.posted("[geheim]")) == (1, [])


async def test_a_result_outlasts_an_outage_of_discord(host, fake):
    fake.fail("POST", CALLBACK, 500, times=2)
    fake.fail("POST", "/channels/*/messages", 503)
    await host.hurt("[Ausfall]", timeout=0.1)
    await until(lambda: host.posted("[Ausfall]"))
    assert await host.times_hurt() == len(host.posted("[Ausfall]")) == 1


async def test_a_post_that_discord_refuses_for_good_holds_up_no_other(host, fake):
    fake.fail("POST", CALLBACK, 404, 10062, times=2)
    fake.fail("POST", "/channels/*/messages", 400, 200000)
    await host.hurt("[gesperrt]", timeout=0.1)
    await host.hurt("[danach]", timeout=0.1)
    await until(lambda: host.posted("[danach]"))
    assert host.posted("[gesperrt]") == []


async def test_a_slow_database_defers_each_reply_with_its_own_visibility(host, fake):
    stranger = fake.add_user("gast")
    with host.locked():
        slow = asyncio.gather(
            host.hurt("[langsam]"),
            fake.slash("wurf", {"ausdruck": "1W6", "grund": "[geheim]", "sicht": "ich"}),
            host.hurt(user=stranger),
        )
        suggested = await fake.autocomplete("schaden", "ziel", "B")
        await until(lambda: all(it.callback_type for it in [*fake.interactions.values()][-4:]))
    public, private, refused = await slow
    await until(lambda: refused.followups and int(refused.message["id"]) not in fake.messages)

    assert [choice["value"] for choice in suggested.choices] == ["Bera"]
    assert [it.callback_type for it in (public, private, refused)] == 3 * [DEFERRED]
    assert host.posted("[langsam]") == [public.message]
    assert private.ephemeral and "[geheim]" in private.text
    assert refused.followups[0] not in fake.history()
    assert await host.times_hurt() == 1


async def test_a_placeholder_whose_confirmation_was_lost_is_filled(host, fake):
    fake.fail("POST", CALLBACK, 500, applied=True)
    with host.locked():
        command = asyncio.create_task(host.hurt("[gefüllt]"))
        await until(lambda: last_sent(fake).callback_type == DEFERRED)
    reply = await command
    assert host.posted("[gefüllt]") == [reply.message]


async def test_a_database_that_stays_locked_is_a_private_refusal(host, fake):
    with host.locked():
        refused = await host.hurt()
        await until(lambda: refused.followups)
    assert "Datenbank" in refused.text and host.posted("Datenbank") == []
    await host.hurt()
    assert await host.times_hurt() == 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
async def test_a_full_disk_is_a_private_refusal_until_there_is_room(running, host):
    pid = running[1].process.pid
    await until(lambda: host.sql("SELECT id FROM journal WHERE due") == [])
    _, most = unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, most))
    try:
        refused = await host.hurt()
        assert await host.times_hurt() == 0
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, unlimited)
    assert refused.ephemeral and "Datenbank" in refused.text
    await host.hurt()
    assert await host.times_hurt() == 1


async def test_a_flood_is_cut_off_and_another_table_does_not_wait_behind_it(
    host, fake, monkeypatch
):
    monkeypatch.setattr(fake, "deadline", 60)
    flooder, elsewhere = fake.add_user("flut"), fake.add_channel("nebenan")
    await fake.slash("tisch einrichten", {"regeln": "ffw"}, user=flooder, channel=elsewhere)

    def roll():
        return fake.slash("wurf", {"ausdruck": "1W6"}, user=flooder, channel=elsewhere)

    with host.locked():  # so that all of them are in line before the first is served
        line = asyncio.gather(*(roll() for _ in range(45)), host.hurt())
        await asyncio.sleep(0.05)
        await fake.autocomplete("schaden", "ziel", "B")
    *flood, other = await line
    order = [entry for (entry,) in host.sql("SELECT id FROM journal ORDER BY seq")]
    admitted = {it.id for it in flood} & set(order)
    assert len(admitted) == 39  # and the one that set the table up
    assert all(it.ephemeral and "40 Befehle" in it.text for it in flood if it.id not in admitted)
    assert len(admitted & set(order[: order.index(other.id)])) == 1
