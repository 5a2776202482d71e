"""A rule set at a glance, and the rules that a word leads to."""

from collections.abc import Sequence
from typing import Any

from bot.features.rulesets.views.origins import ORIGINS, Setting, origin, settings
from bot.ui.game_view import RuleNote, preset_titles, view_of
from bot.ui.message import length
from bot.ui.text import escape, listed, shortened, small
from rules.names import MAX_NAME, fold, near
from rules.refusal import Refusal
from rules.ruleset.editing import TableRules, changed_values, written
from rules.ruleset.reasons import RulesetReason

_ROOM = 1700  # of a message, for the rules that were found
_MOST_KEYS = 12
_MOST_TITLES = 6


def value(found: Any) -> str:
    return "leer" if found == "" else escape(shortened(written(found), 200))


def key_name(key: str) -> str:
    return escape(key) if "`" in key or not key.isprintable() else f"`{key}`"


def change(key: str, old: Any, new: Any) -> str:
    if new is None:
        return f"{key_name(key)}: {value(old)} entfällt"
    if old is None:
        return f"{key_name(key)}: **{value(new)}** (neu)"
    return f"{key_name(key)}: {value(old)} → **{value(new)}**"


def overview(houses: Sequence[TableRules]) -> str:
    lines = []
    for house in houses:
        lines.append(f"**Regelwerk: {preset_titles()[house.preset]}**")
        if changes := changed_values(TableRules(house.preset), house):
            lines += ["An diesem Tisch geändert:", *(change(*each) for each in changes)]
        else:
            lines.append("Alles steht auf der Vorgabe.")
    lines += [
        "Eine Regel findest du mit einem Wort, etwa `/regeln zeigen regel:Initiative`. Alle "
        "auf einmal gibt `/regeln export`; ändern kann sie die Spielleitung mit `/regeln setzen`.",
        small(f"Jede Regel nennt ihre Herkunft: {listed(map(origin, ORIGINS), 'oder')}."),
    ]
    return "\n".join(lines)


def topics(houses: Sequence[TableRules]) -> list[str]:
    """What can be looked up."""
    titles = [note.title for house in houses for note in view_of(house.game).notes]
    keys = [key for house in houses for key in settings(house)]
    return [*titles, *(part for key in keys for part in key.split(".")[1:-1]), *keys]


def look_up(houses: Sequence[TableRules], word: str) -> str:
    found = [(house, rules) for house in houses if (rules := _matching(house, fold(word)))]
    if not found:
        raise Refusal(
            RulesetReason.UNKNOWN_RULE, typed=word, near=near(word[:MAX_NAME], topics(houses))
        )
    return "\n\n".join(_listing(house, rules, _ROOM // len(found)) for house, rules in found)


def _matching(house: TableRules, word: str) -> list[tuple[RuleNote, list[Setting]]]:
    """The closest first. A rule that is found by some of its keys shows only those."""
    everything = list(settings(house).values())
    ranked = []
    for note in dict.fromkeys([*view_of(house.game).notes, *(s.note for s in everything)]):
        own = [setting for setting in everything if setting.note is note]
        own.sort(key=lambda setting: (not setting.is_own, setting.key.count(".")))
        ways = [
            (fold(note.title) == word, own),
            (False, [s for s in own if word in map(fold, (s.key, *s.key.split(".")))]),
            (word in fold(note.title), own),
            (False, [s for s in own if word in fold(s.key)]),
            (word in fold(note.text), own),
            (False, [s for s in own if word in fold(written(s.value))]),
        ]
        for rank, (as_a_whole, shown) in enumerate(ways):
            if as_a_whole or (shown and shown is not own):
                ranked.append((rank, note, shown))
                break
    return [(note, shown) for _, note, shown in sorted(ranked, key=lambda found: found[0])]


def _listing(house: TableRules, rules: Sequence[tuple[RuleNote, list[Setting]]], room: int) -> str:
    text = small(preset_titles()[house.preset])
    for at, (note, shown) in enumerate(rules):
        rule = _rule(note, shown)
        if at and length(text + rule) > room:
            others = [other.title for other, _ in rules[at:]]
            return f"{text}\n{small('Siehe auch: ' + ' · '.join(others[:_MOST_TITLES]))}"
        text += ("\n\n" if at else "\n") + rule
    return text


def _rule(note: RuleNote, shown: Sequence[Setting]) -> str:
    lines = [f"**{note.title}** · {origin(note.origin)}", note.text]
    if len(shown) > _MOST_KEYS:
        shown, rest = shown[: _MOST_KEYS // 2], len(shown) - _MOST_KEYS // 2
        more = small(f"… und {rest} weitere. Such nach dem Namen, etwa einer Waffe.")
        return "\n".join([*lines, *map(_setting, shown), more])
    return "\n".join([*lines, *map(_setting, shown)])


def _setting(setting: Setting) -> str:
    text = f"{key_name(setting.key)}: **{value(setting.value)}**"
    if setting.usual is None:
        return f"{text} (von euch ergänzt)"
    if setting.is_own:
        return f"{text} (von euch geändert, Vorgabe: {value(setting.usual)})"
    return f"{text} · {origin(setting.origin)}" if setting.from_edition else text
