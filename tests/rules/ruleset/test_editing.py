import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import games
from rules.dice.tree import DiceReason
from rules.ffw.figure import FfwReason
from rules.house_rules import TableRules, changed_values, from_toml, with_value
from rules.refusal import Refusal
from rules.ruleset.model import RulesetReason, flat, look_up
from tests.rules.playing import house, refused

FFW = TableRules("ffw")
KEYS = [(preset, key) for preset in games.presets() for key in flat(TableRules(preset).document)]


@pytest.mark.parametrize(
    ("key", "typed", "changes"),
    [
        ("erschaffung.lp", " 30 ", {"erschaffung": {"lp": 30}}),
        ("Freie Punkte", "12", {"erschaffung": {"freie_punkte": 12}}),
        ("jede_runde", "Ja", {"initiative": {"jede_runde": True}}),
        ("rassen", '["Fee", "Troll"]', {"erschaffung": {"rassen": ["Fee", "Troll"]}}),
        ("zuschlag", "−4; -2; 0; +2; 4", {"armdruecken": {"zuschlag": [-4, -2, 0, 2, 4]}}),
        ("schwierigkeiten.episch", "25", {"schwierigkeiten": {"episch": 25}}),
        ("erschaffung.lp", "21", {}),
    ],
)
def test_only_what_differs_is_stored_and_standard_takes_it_back(key, typed, changes):
    changed = with_value(FFW, key, typed)
    assert changed.changes == changes
    assert with_value(changed, key, "Standard") == FFW


def test_a_change_is_played_and_reported_and_leaves_the_preset_alone():
    changed = with_value(FFW, "erschaffung.lp", "30")
    assert (changed.game.create("Krieger").lp, FFW.game.create("Krieger").lp) == (30, 21)
    assert changed_values(FFW, changed) == [("erschaffung.lp", 21, 30)]


def test_an_unknown_key_suggests_the_near_ones():
    for change in (
        lambda: with_value(FFW, "angriff.fysisch", "1"),
        lambda: from_toml('[angriff]\nfysisch = "1"', FFW),
    ):
        with refused(RulesetReason.UNKNOWN_KEY, typed="angriff.fysisch") as caught:
            change()
        assert caught.value.facts["near"][0] == "angriff.physisch"


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        ("erschaffung.lp", "viele", RulesetReason.WRONG_TYPE),
        ("initiative.jede_runde", "manchmal", RulesetReason.WRONG_TYPE),
        ("armdruecken.kosten", "1, zwei, 3", RulesetReason.WRONG_TYPE),
        ("erschaffung.lp", "0", RulesetReason.OUT_OF_RANGE),
        ("talente", "[]", RulesetReason.OUT_OF_RANGE),
    ],
)
def test_a_wrong_type_or_size_names_its_key(key, typed, reason):
    with refused(reason, key=key):
        with_value(FFW, key, typed)


@pytest.mark.parametrize(
    ("key", "typed", "cause"),
    [
        ("angriff.physisch", "2W6+Kraft", RulesetReason.UNKNOWN_NAME),
        ("angriff.physisch", "2W6!", DiceReason.NOT_A_FORMULA),
        ("angriff.physisch", "__import__('os')", DiceReason.LEFTOVER),
        ("angriff.physisch", "6/(1W6-1)", DiceReason.DIVISION_BY_ZERO),
        ("angriff.physisch", "11W6", RulesetReason.FORMULA_TOO_LARGE),
        ("steigern.kosten", "1W6", RulesetReason.FORMULA_HAS_DICE),
        ("ausweichen.stufen", "bis 8: 1, ab 8: 0", RulesetReason.BANDS_OVERLAP),
        ("ausweichen.stufen", "bis 7: 1, ab 9: 0", RulesetReason.BANDS_LEAVE_A_GAP),
        ("ausweichen.stufen", "9-7: 1", RulesetReason.UNREADABLE_BAND),
        ("ausweichen.stufen", "ab 1: 1/0", FfwReason.BAD_FACTOR),
        ("verteidigung.andere_art", "0,75", FfwReason.BAD_FACTOR),
        ("heilung.ziele", "ab 0: 4", FfwReason.BAD_PATIENT_COUNT),
        ("heilung.heiler", "Koch", RulesetReason.NOT_ONE_OF),
        ("spezialisierungen.Koch", "Kochen", RulesetReason.NOT_ONE_OF),
        ("spezialisierungen.Koch", "Wissen, Magie", FfwReason.BAD_SPECIALISATION),
        ("erschaffung.grenze_primaer", "3", FfwReason.START_ABOVE_CAP),
        ("talente", "Mut, mut", RulesetReason.NAME_TWICE),
        ("armdruecken.kosten", "3, 2", RulesetReason.UNEVEN_LADDER),
    ],
)
def test_a_bad_value_names_its_key_and_cause(key, typed, cause):
    with refused(RulesetReason.BAD_VALUE, key=key) as caught:
        with_value(FFW, key, typed)
    assert caught.value.facts["cause"].reason is cause


def test_the_outer_bands_hold_beyond_their_ends():
    table = ("5: b", "1-4: a", "6–9: c")
    assert "".join(look_up(table, value) for value in (-3, 4, 5, 6, 99)) == "aabcc"


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_broken_toml_names_its_line(ending):
    with refused(RulesetReason.BROKEN_TOML, line=3, text="lp 30"):
        from_toml(ending.join(["# Haus", "[erschaffung]", "lp 30", "freie_punkte = 3"]), FFW)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("# leer", RulesetReason.NO_RULES),
        ('regeln = "dsa"', RulesetReason.UNKNOWN_PRESET),
        ('regeln = "midgard"', RulesetReason.OTHER_GAME),
        ('erschaffung.lp = "30"', RulesetReason.WRONG_TYPE),
        ("erschaffung.lp = 30.5", RulesetReason.WRONG_TYPE),
        ("erschaffung = 3", RulesetReason.WRONG_TYPE),
        ("spezialisierungen = [1]", RulesetReason.WRONG_TYPE),
        ("talente = [1997-01-01]", RulesetReason.WRONG_TYPE),
        pytest.param("a = " + "[" * 5000, RulesetReason.BROKEN_TOML, id="endless brackets"),
        pytest.param("a = " + "9" * 5000, RulesetReason.BROKEN_TOML, id="endless number"),
        # Deeper than Python recurses, in two halves: a newer tomllib refuses one that long.
        pytest.param(
            f"[{'a.' * 750}a]\n{'a.' * 750}a = 1", RulesetReason.UNKNOWN_KEY, id="endless key"
        ),
        pytest.param("#" * 200_001, RulesetReason.TOO_LARGE, id="endless file"),
    ],
)
def test_a_file_that_is_no_rule_set(text, reason):
    with refused(reason):
        from_toml(text, FFW)


@pytest.mark.parametrize(
    ("value", "reason", "facts"),
    [
        ("initiative = 1.5", RulesetReason.WRONG_TYPE, {"expected": "int"}),
        ("initiative = true", RulesetReason.WRONG_TYPE, {"expected": "int"}),
        ("ermuedung = -1", RulesetReason.OUT_OF_RANGE, {"problem": "size ge", "bound": 0}),
        (f'gruppe = "{"x" * 61}"', RulesetReason.OUT_OF_RANGE, {"problem": "text max"}),
    ],
)
def test_a_fault_in_a_row_names_the_row(value, reason, facts):
    with refused(reason, key=f"waffen.Dolch.{value.split()[0]}", **facts):
        from_toml(f"[waffen.Dolch]\n{value}", TableRules("midgard"))


@pytest.mark.parametrize(
    "changed",
    [
        *map(TableRules, games.presets()),
        house("ffw", {"talente": "A, B, C, Geschick, E, F", "spezialisierungen.Koch": "F"}),
    ],
)
def test_a_whole_document_reads_back_as_its_differences(changed):
    assert from_toml(tomli_w.dumps({"regeln": changed.preset, **changed.document})) == changed


def test_a_row_with_a_dot_in_its_name_can_be_changed():
    imported = from_toml('schwierigkeiten."sehr schw." = 25', FFW)
    changed = with_value(imported, "schwierigkeiten.sehr schw.", "26")
    assert changed.changes == {"schwierigkeiten": {"sehr schw.": 26}}


VALUES = st.recursive(
    st.integers(-2, 2000) | st.booleans() | st.floats() | st.sampled_from(["", "1W6", "ab 1: 1"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("x"), inner),
    max_leaves=3,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(KEYS), st.integers(1, 3), VALUES, st.text("1W6-,: abis/ä", max_size=8))
def test_any_change_gives_rules_that_load_or_a_refusal(place, depth, value, typed):
    preset, key = place
    for name in reversed(key.split(".")[:depth]):
        value = {name: value}
    for change in (
        lambda: with_value(TableRules(preset), key, typed),
        lambda: from_toml(tomli_w.dumps(value), TableRules(preset)),
    ):
        try:
            changed = change()
        except Refusal as refusal:
            assert isinstance(refusal.reason, RulesetReason)
        else:
            assert changed.game.name == TableRules(preset).game.name
