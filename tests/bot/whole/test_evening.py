"""A called check, a fight with a potion, and all that follows it by buttons alone."""

import json
import random

import pytest

from rules.dice import rollers
from tests.bot.table import controls_of, label_of

POTION = "Heiltrunk (1W6)"


async def supplies_of(room, name):
    return {supply.name: supply.count for supply in (await room.figure(name)).supplies}


async def awaited(room):
    """The person whose tap the fight needs."""
    world = await room.world()
    figure = world.figures[world.scene.blows[0].target if world.scene.blows else world.scene.turn]
    return next((one for one in (room.anna, room.ben) if one.id == figure.owner), room.gm)


def offered(person):
    newest = [message for message in person.history() if controls_of(message)][-1]
    return [label_of(control) for control in controls_of(newest)]


async def fight_it_out(room):
    """Always the first control, but for Alrik's potion."""
    for _ in range(60):
        if (labels := offered(room.gm))[0] == "Kampf beenden":
            return await room.gm.click("Kampf beenden")
        await (await awaited(room)).click(f"🧪 {POTION}" if f"🧪 {POTION}" in labels else labels[0])
    raise AssertionError("the fight does not end")


async def begin(room, check, foe):
    gm, anna, ben = room.gm, room.anna, room.ben
    await gm("/tisch einstellen", tempo="zuegig")
    await gm("/vorrat geben", name=POTION, ziel="Alrik")
    await gm("/probe", ausdruck=check)
    await anna.click("Würfeln")
    called = await ben.click("Würfeln")
    assert called.text.count("✅") + called.text.count("❌") == 2 and "⏳" not in called
    await gm("/schaden", ziel="Alrik", lp="8")
    await gm("/kampf gegner", name="Wolf", werte=foe)
    await gm("/kampf start")
    closing = await fight_it_out(room)
    assert "**Wolf**: besiegt" in closing and "ausgeteilt" in closing
    assert not (await supplies_of(room, "Alrik")).get(POTION)
    return closing


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(rollers, "_SYSTEM", random.Random(2))


async def test_in_midgard(midgard, gm, anna):
    closing = await begin(midgard, "Klettern", "LP 12, AP 6, Abwehr +11, Biss +6 (1W6-2)")
    tended = await anna.click("Alrik versorgt sich", on=closing)
    assert "🩹" in tended
    before = await midgard.figure("Alrik")
    slept = await gm.click("Schlafen", on=tended)
    after = await midgard.figure("Alrik")
    assert after.lp + after.ap > before.lp + before.ap
    await gm.click("20", on=await gm.click("EP vergeben", on=slept))
    assert (await supplies_of(midgard, "Bera"))["EP"] == 20
    for command in ("/figur export", "/daten export"):
        file = json.dumps(json.loads(await (await anna(command)).file()), ensure_ascii=False)
        assert "EP 20" in file


async def test_in_ffw(ffw, gm, anna, ben):
    closing = await begin(ffw, "Geschick", "LP 24, Stärke 1, Geschick 1, Konstitution 1")
    tended = await ben.click("Bera versorgt alle", on=closing)
    before = (await ffw.figure("Alrik")).lp
    slept = await gm.click("Schlafen", on=tended)
    assert (await ffw.figure("Alrik")).lp > before
    awarded = await gm.click("2", on=await gm.click("Talentpunkte vergeben", on=slept))
    await anna.click("Stärke", on=await anna.click("Steigern", on=awarded))
    assert (await ffw.figure("Alrik")).talents["Stärke"] == 8
