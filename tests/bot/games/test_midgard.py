import dataclasses
import re
from string import Formatter

import pytest
from msgspec.structs import replace

from bot.ui.game_view import view_of
from bot.ui.refusals import explain, templates
from bot.ui.viewer import CHANNEL, Viewer
from bot.ui.wording import line, told
from rules.capabilities import SpellWorked
from rules.game import Strike
from rules.midgard import events
from rules.midgard.events import MidgardReason
from rules.model.events import Event
from rules.refusal import Refusal
from rules.ruleset.documents import preset_document
from rules.ruleset.model import flat
from tests.bot.games.notes import covers
from tests.bot.table import as_read
from tests.rules.midgard.table import ATTACKER, DEFENDER, FIFTH, GAME, cast_by, hit
from tests.rules.playing import Dice, made

VIEW = view_of(GAME)
GM = Viewer(1, is_gm=True)
MAGE = (
    "LP 9/14, AP 20, St 83, Zaubern +12, Erste Hilfe +8, Ermüdung 1, Dolch +9, Keule +7, "
    "Zauber Feuer (2 AP, 1W6+3, Abwehr), Zauber Schlaf (1 AP), Zauber Heilen (3 AP, heilt 1W6)"
)


def defence(*faces, blow=None, answer="abwehr", viewer=CHANNEL, **fields):
    figure = made(GAME, DEFENDER, 2, **fields)
    return told(GAME.answer(figure, blow or hit(), answer, 0, True, Dice(*faces)).events, viewer)


def everything(figure):
    """Every kind of event, with this figure acting."""
    other = made(GAME, DEFENDER, 2, foe=figure.foe, name=figure.name)
    attack = GAME.attack(figure, other, Strike("Keule"), True, Dice(20, 4, 50))
    sleep = cast_by(figure, "Schlaf", [other], Dice(11))
    steps = [
        attack,
        sleep,
        GAME.answer(other, attack.blows[0], "konzentriert", 0, True, Dice(19)),
        GAME.answer(other, sleep.blows[0], "resistenz", 0, True, Dice(19)),
        GAME.end_round(attack.figures),
        cast_by(figure, "Heilen", [], Dice(11, 4)),
        GAME.first_aid.bandage(figure, figure, Dice(12, 3)),
        GAME.sleep(figure, 8),
        GAME.advancement.improve(figure, "Athletik", Dice(3)),
        GAME.amend(figure, "LP -1", True, Dice(5)),
        GAME.amend(figure, "tot", True, Dice()),
    ]
    return [event for step in steps for event in step.events if not isinstance(event, SpellWorked)]


def test_the_example_of_the_rule_text():
    assert defence(15).splitlines() == [
        "🛡️ **B** wehrt ab: **−2 AP**",
        "-# Abwehr [15] + 17 = 32 gegen 23 · 7 − 1 Schild − 4 Abwehr = 2 AP",
        "-# 17 = 14 Abwehr + 2 kleiner Schild + 1 Schildbonus",
    ]


@pytest.mark.parametrize(
    ("attack", "faces", "answer", "shown"),
    [
        ((13, 4), (5,), "abwehr", "= 22 gegen 23 · 7 AP · 7 − 2 LR = 5 LP"),
        ((10, 1), (19,), "abwehr", "4 − 1 Schild − 8 Abwehr → 0 AP"),
        ((13, 4), (20, 42), "abwehr", "-# 🎲 Kritische Abwehr [42]"),
        ((20, 4, 50), (19,), "abwehr", "hilft nur ein kritischer Erfolg"),
        ((13, 4), (), "hinnehmen", "**−5 LP**\n-# Ohne Abwehr · 7 AP · 7 − 2 LR = 5 LP"),
        ((13, 4), (9,), "ohne_schild", "Abwehr [9] + 14 = 23 gegen 23 · 7 AP"),
    ],
)
def test_other_outcomes(attack, faces, answer, shown):
    assert shown in as_read(defence(*faces, blow=hit(faces=attack), answer=answer))


def test_an_attack_shows_each_term_but_of_a_gegner_only_totals():
    def attack(foe):
        figures = made(GAME, ATTACKER, foe=foe), made(GAME, DEFENDER, 2)
        step = GAME.attack(*figures, Strike(situation="spontan"), True, Dice(17, 4))
        return told(step.events, CHANNEL).splitlines()[1:]

    assert attack(False) == [
        "-# Angriff [17] + 10 Langschwert − 4 spontan = 23 · Schaden [4] + 3 = 7",
    ]
    assert attack(True) == ["-# Angriff 23 (Langschwert, spontan) · Schaden 7"]


def test_a_gegners_defence_is_exact_only_for_the_gm():
    assert defence(5, foe=True).splitlines()[1:] == ["-# Abwehr 22 gegen 23"]
    assert defence(5, foe=True, viewer=GM) == defence(5)


def test_no_line_gives_a_gegners_numbers_away():
    happened = everything(made(GAME, MAGE, foe=True))
    secret = r"\d (LP|AP|Zaubern|Keule|Erste Hilfe|Abwehr)|KAW|St \d|Schild|Dolch|LR"
    assert not re.findall(secret, told(happened, CHANNEL))
    assert told(happened, GM) == told(everything(made(GAME, MAGE)), CHANNEL)


def test_every_event_has_a_line_that_keeps_a_name_as_text():
    happened = everything(made(GAME, MAGE, name="**<@1>"))
    defined = {kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__}
    assert set(map(type, happened)) == defined
    assert all(line(event, CHANNEL) for event in happened)
    assert told(happened, CHANNEL).count("<@1>") == told(happened, CHANNEL).count(r"\*\*\<@1>")


def test_every_reason_has_a_sentence():
    for reason in MidgardReason:
        facts = {name: "x" for _, name, _, _ in Formatter().parse(templates()[reason]) if name}
        assert explain(Refusal(reason, **facts)).endswith(".")


@pytest.mark.parametrize(
    ("action", "shown"),
    [
        (lambda: GAME.create("LP 9"), "Es fehlt: AP"),
        (lambda: GAME.create("LP 9, Klettern AP 9"), "„Klettern AP 9“"),
        (lambda: GAME.create("LP 9, AP 9, X [Dolsch] +1"), "Meinst du Dolch"),
        (lambda: GAME.create("LP 9, AP 9, Dolch +1/+1"), "mit Dolch kann man nicht abwehren"),
        (lambda: hit(situation="Nebel"), "Zur Wahl stehen: von hinten, Ziel liegt"),
        (lambda: hit(weapon="Axt"), "A hat keine Waffe „Axt“"),
        (lambda: GAME.advancement.improve(made(GAME, MAGE), "St", Dice()), "nur Athletik"),
    ],
)
def test_a_refusal_names_its_cause(action, shown):
    with pytest.raises(Refusal) as caught:
        action()
    assert shown in explain(caught.value)


def test_the_sheet_shows_what_is_written_and_what_follows_from_it():
    figure = made(GAME, "LP 9, AP 9, KR, St 83, Gs 70, Gw 60, Keule +9, Buckler +1, Reiten +12")
    assert [as_read(line) for line in VIEW.sheet(GAME, figure)] == [
        "St 83 · Gs 70 · Gw 60 · RW 60 (aus Gw) · KAW 6 (aus St)",
        "Abwehr +11 · Resistenz +11 · SchB +3 · KR (RS 3)",
        "**Waffen:** Keule +9 (1W6+2) · Buckler +1",
        "**Fertigkeiten:** Reiten +12",
        "**In der Hand:** Keule und Buckler (ermüdet in 5 Runden)",
    ]
    bare = made(GAME, "LP 9, AP 9, Dolch +5")
    assert "RW" not in "".join(VIEW.sheet(GAME, bare))
    assert "Gw" not in "".join(VIEW.sheet(FIFTH, bare))


def test_the_tracker_counts_down_to_fatigue_for_those_who_may_see_it():
    figure = replace(made(GAME, DEFENDER), strain=3)
    held = as_read("\n".join(VIEW.held(GAME, figure, True)))
    assert held == "Langschwert und kleiner Schild\n(ermüdet in 1 Runde)"
    assert VIEW.held(GAME, figure, False) == VIEW.held(FIFTH, figure, True)


def test_the_buttons():
    figure, blow = made(GAME, DEFENDER), hit()
    labels = [VIEW.answer_label(GAME, figure, blow, way) for way in GAME.answers(figure, blow)]
    assert labels == ["Abwehr", "Ohne Schild", "Konzentriert", "Hinnehmen"]
    fencer = made(GAME, "LP 9, AP 9, Parierdolch +2")
    assert VIEW.answer_label(GAME, fencer, blow, "ohne_schild") == "Ohne Abwehrwaffe"


@pytest.mark.parametrize("preset", VIEW.presets)
def test_notes_and_keys_match(preset):
    keys = list(flat(preset_document(preset)))
    assert [key for key in keys if not any(covers(note, key) for note in VIEW.notes)] == []
    patterns = [dataclasses.replace(note, keys=(key,)) for note in VIEW.notes for key in note.keys]
    assert [note.keys for note in patterns if not any(covers(note, k) for k in keys)] == []


def test_the_examples_can_fight():
    for block in (VIEW.example, VIEW.foe_example):
        assert GAME.strikes(GAME.create(block))
