"""A turn or a run is one card, which a tap edits."""

import asyncio
import time
import weakref
from types import SimpleNamespace

import pytest

from bot.store import journal
from bot.ui.interactions import card_order
from bot.ui.interactions.card_order import CardOrder
from bot.ui.message import Accent
from bot.ui.telling import cards
from bot.ui.telling.story import Part
from rules.model.events import RoundStarted, TurnStarted
from rules.model.figure import Who
from tests.bot.table import CASTER, FIGHTER, ORC, accent_of, controls_of, label_of, text_of


def cards_in(room):
    """Those of the fight, oldest first."""
    history = room.gm.history()
    found = [m for m in history if m.flags.components_v2 and not (m.pinned or m.flags.ephemeral)]
    return found[max(at for at, m in enumerate(found) if "Kampf beginnt" in text_of(m)) :]


def with_buttons(room):
    return [card.id for card in cards_in(room) if controls_of(card)]


@pytest.fixture
async def hit(fight, anna):
    """The card on which Alrik's blow awaits the Ork's answer."""
    return await anna("/angriff", ziel="Ork", wuerfel="15 4")


async def test_a_tap_edits_its_card_and_joins_the_answer_to_the_attack(fight, hit, gm):
    assert accent_of(hit.messages[0]) == Accent.WARNING
    await gm.click("Hinnehmen")
    start, card = cards_in(fight)
    assert card.id == hit.messages[0].id and accent_of(card) == Accent.GOOD
    assert text_of(card).splitlines()[:3] == [
        "💥 **Alrik** trifft **Ork**",
        "**Ork**: angeschlagen",
        "-# Angriff [15] + 10 Langschwert = 25 · Schaden [4] + 3 = 7",
    ]
    assert "Hinnehmen" not in map(label_of, controls_of(card))
    assert "Kampf beginnt" in text_of(start) and with_buttons(fight) == [card.id]


async def test_only_a_ping_for_another_makes_a_new_message(fight, anna, ben):
    await anna.click("Zug auslassen")
    _, card = cards_in(fight)
    assert f"**Bera** ist am Zug. <@{ben.id}>" in text_of(card)
    await ben.click("Zug auslassen")
    assert [m.id for m in cards_in(fight)[1:]] == with_buttons(fight) == [card.id]
    assert "**Ork** ist am Zug" in text_of(cards_in(fight)[-1])


async def test_after_a_restart_a_tap_does_not_go_on_in_a_buried_card(fight, hit, gm, ben):
    await ben("/chance", ausdruck="W6")
    await fight.restart()
    await gm.click("Hinnehmen")
    (old,) = [card for card in cards_in(fight) if card.id == hit.messages[0].id]
    new = cards_in(fight)[-1]
    assert "Angriff [15]" in text_of(old) and "angeschlagen" in text_of(new)
    assert new.id == gm.history()[-1].id and with_buttons(fight) == [new.id]


async def test_after_a_pause_a_tap_begins_a_new_card(fight, hit, gm, monkeypatch):
    _wait(monkeypatch, minutes=16)
    await gm.click("Hinnehmen")
    old, new = cards_in(fight)[-2:]
    assert old.id == hit.messages[0].id and with_buttons(fight) == [new.id]


def test_only_the_last_message_can_go_on_whichever_is_noted_last():
    order, parts = CardOrder(None, None, None, {}), [Part(1, 1, ())]
    order.note(7, 100, parts)
    order.note(7, 99)
    assert order.open_parts(7, 100) == parts
    order.note(7, 101)
    order.note(7, 100, parts)
    assert not order.open_parts(7, 100)


def test_a_quiet_channels_card_is_not_kept(monkeypatch):
    order, part = CardOrder(None, None, None, {}), Part(1, 1, ())
    order.note(8, 99)
    order.note(7, 100, [part])
    is_kept, part = weakref.ref(part), None
    _wait(monkeypatch, minutes=14)
    order.note(8, 101)
    assert is_kept()
    _wait(monkeypatch, minutes=16)
    order.note(8, 102)
    assert not is_kept()


def _wait(monkeypatch, minutes):
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + 60 * minutes)
    monkeypatch.setattr(card_order, "time", clock)


async def test_undo_strikes_only_its_part(fight, hit, gm):
    await gm.click("Hinnehmen")
    await fight.restart()
    again = await gm("/zurueck")
    _, card, newest = cards_in(fight)
    kept, struck = text_of(card).split("-# ↩️ Zurückgenommen\n")
    assert "greift **Ork** an" in kept and "~~" not in kept
    assert struck.splitlines() == ["~~💥 **Ork** wird getroffen~~", "~~**Ork**: angeschlagen~~"]
    assert with_buttons(fight) == [newest.id] and "Hinnehmen" in again.labels


async def test_a_turns_end_stays_on_its_card_and_undo_finds_both_halves(fight, gm, anna, ben):
    await gm("/tisch einstellen", tempo="zuegig")
    await anna.click("→ Ork")
    own, next_one = map(text_of, cards_in(fight)[-2:])
    assert "Angriff [" in own and "Bera" not in own.split("Angriff [")[1]
    assert next_one.startswith(f"▶ **Bera** ist am Zug. <@{ben.id}>")
    await gm("/zurueck")
    own, next_one = map(text_of, cards_in(fight)[-3:-1])
    assert "Angriff [" not in own and "~~" in own and "~~▶ **Bera**" not in own
    assert next_one == "-# ↩️ Zurückgenommen\n~~▶ **Bera** ist am Zug.~~"


@pytest.mark.parametrize(("command", "is_new"), [("/hilfe", False), ("/chance", True)])
async def test_a_card_with_a_public_reply_below_it_is_left(fight, hit, gm, ben, command, is_new):
    await ben(command, **({} if command == "/hilfe" else {"ausdruck": "W6"}))
    assert with_buttons(fight) == [hit.messages[0].id]
    await gm.click("Hinnehmen")
    newest = cards_in(fight)[-1]
    assert (newest.id != hit.messages[0].id) == is_new and with_buttons(fight) == [newest.id]
    assert "angeschlagen" in text_of(newest)


async def test_a_roll_takes_the_buttons_from_the_card_above_it(fight, hit, gm, ben):
    rolled = await ben("/wurf", ausdruck="W6")
    assert with_buttons(fight) == [rolled.messages[0].id]
    await gm.click("Hinnehmen")
    assert "angeschlagen" in text_of(cards_in(fight)[-1])


async def test_a_full_card_is_left_whole(fight, hit, gm, monkeypatch):
    monkeypatch.setattr(cards, "_FULL", 150)
    await gm.click("Hinnehmen")
    full, newest = cards_in(fight)[-2:]
    assert "Angriff [15]" in text_of(full) and "angeschlagen" in text_of(newest)
    assert with_buttons(fight) == [newest.id]


@pytest.mark.races
async def test_players_answer_side_by_side_on_one_card(midgard, gm, anna, ben):
    await gm("/kampf gegner", name="Hexer", werte=CASTER)
    await gm("/kampf start")
    await gm("/zauber", als="Hexer", name="Feuerkugel", ziel="Alrik, Bera", wuerfel="15 1 1 1 1")
    asked = cards_in(midgard)[-1]
    await asyncio.gather(anna.click("Alrik: Hinnehmen"), ben.click("Bera: Hinnehmen"))
    card = cards_in(midgard)[-1]
    assert card.id == asked.id and accent_of(card) == Accent.BAD
    assert "wirkt auf **Alrik**: **−4 LP**" in text_of(card)
    assert "wirkt auf **Bera**" in text_of(card)
    assert not any("Hinnehmen" in label_of(control) for control in controls_of(card))


async def test_a_stale_tap_leaves_the_card_as_it_is(fight, hit, gm):
    await gm.click("Hinnehmen")
    before = [(m.id, text_of(m), len(controls_of(m))) for m in cards_in(fight)]
    assert (await gm.click("Hinnehmen", on=hit)).private
    assert [(m.id, text_of(m), len(controls_of(m))) for m in cards_in(fight)] == before


async def test_a_stale_choice_does_not_bring_the_old_card_back(midgard, gm, anna):
    await gm("/kampf gegner", name="Ork", werte=ORC, anzahl=7)
    start = await gm("/kampf start")
    await anna.click("→ Ork 2", on=start)
    assert (await anna.click("→ Ork 3", on=start)).private
    assert "Angriff [" in text_of(cards_in(midgard)[0])


async def test_a_step_whose_arrival_was_never_noted_comes_again(fight, hit, gm, monkeypatch):
    async def lost(*_):
        pass

    with monkeypatch.context() as dying:
        dying.setattr(journal, "record", lost)
        await gm.click("Hinnehmen")
    await fight.restart()
    attack, late = cards_in(fight)[-2:]
    assert "Angriff [15]" in text_of(attack) and with_buttons(fight) == [late.id]
    assert "Nachgereicht" in text_of(late) and "angeschlagen" in text_of(late)


async def test_a_match_keeps_its_buttons_beside_the_fight(fight, gm, anna):
    onlookers = fight.person("Clara"), fight.person("David")
    for person, name in zip(onlookers, ("Corin", "Dorn"), strict=True):
        await person("/figur neu", name=name, werte=FIGHTER)
    match = await onlookers[0]("/armdruecken", gegner="Dorn")
    assert not match.private
    await anna.click("Zug auslassen")
    (now,) = [message for message in gm.history() if message.id == match.messages[0].id]
    assert match.labels and list(map(label_of, controls_of(now))) == match.labels


def test_a_new_round_ends_the_card_of_a_run():
    first, second = (TurnStarted(Who(number, f"Ork {number}", foe=True)) for number in (1, 2))
    left, opened = cards.halves(Part(1, 1, [first, second, RoundStarted(2), first, second]))
    assert (left.events, opened.events) == ([first, second], [RoundStarted(2), first, second])
