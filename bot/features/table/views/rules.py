"""Shows a rule set with each value's origin, as pages or a file, and why a change is refused."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any

import tomli_w

from bot.features.table.actions.rules import RulesChanged
from bot.ui.game_view import RuleNote, game_views, preset_titles, view_of
from bot.ui.message import Message, length
from bot.ui.text import escape, listed, shortened, small
from bot.ui.viewer import Viewer
from bot.ui.wording import Wording
from rules.house_rules import PRESET_KEY, VERSION, VERSION_KEY, TableRules, changed_values, written
from rules.names import MAX_NAME, fold, near
from rules.refusal import Refusal
from rules.ruleset.documents import preset_document, preset_game
from rules.ruleset.model import RulesetReason, flat

wording = Wording()


_ORIGINS = {"S": "Regeltext", "B": "Grundspiel", "R": "Festlegung des Bots"}
_UNEXPLAINED = RuleNote("Weitere Werte", "R", "Zu diesen Schlüsseln gibt es keine Erklärung.")
_ROOM = 1700  # The rules that were found may fill this much of a message.
_MOST_KEYS = 12
_MOST_TITLES = 6
_WIDTH = 98
_EXPECTED = {
    "bool": "ist ein Schalter: `an` oder `aus`, in einer Datei `true` oder `false`.",
    "int": "braucht eine ganze Zahl wie `4`, in einer Datei ohne Anführungszeichen.",
    "str": 'braucht einen Text, in einer Datei mit Anführungszeichen: `"1W6"`.',
    "list": "braucht eine Liste, in einer Datei in eckigen Klammern: `[1, 2]`.",
    "dict": "ist ein Abschnitt mit eigenen Schlüsseln. Wie er aussieht, zeigt `/regeln export`.",
}
_BOUNDS = {
    "size ge": "Der Wert ist zu klein. Nimm mindestens {}.",
    "size le": "Der Wert ist zu groß. Nimm höchstens {}.",
    "size min": "Da steht nichts. Trag mindestens {} Eintrag ein.",
    "size max": "Das sind zu viele Einträge. Nimm höchstens {}.",
    "text min": "Ein Name ist leer. Nimm mindestens {} Zeichen.",
    "text max": "Ein Name ist zu lang. Nimm höchstens {} Zeichen.",
}


@dataclass(frozen=True)
class Setting:
    key: str
    value: Any
    usual: Any  # This is the preset's value, or None in a row that the group has added.
    note: RuleNote
    from_edition: bool  # The preset follows the base game here, not the text that the note cites.

    @property
    def is_own(self) -> bool:
        return bool(self.value != self.usual)

    @property
    def origin(self) -> str:
        """Says where the preset's value comes from."""
        return "B" if self.from_edition else self.note.origin


def _origin_name(letter: str) -> str:
    return f"{_ORIGINS[letter]} [{letter}]"


def _settings_of(house: TableRules) -> dict[str, Setting]:
    game = preset_game(house.preset)
    usual, main = flat(preset_document(house.preset)), flat(preset_document(game))
    return {
        key: Setting(key, value, usual.get(key), _note(game, key), usual.get(key) != main.get(key))
        for key, value in flat(house.document).items()
    }


@lru_cache(maxsize=2048)
def _note(game: str, key: str) -> RuleNote:
    """Finds the note that names the key most closely."""
    covering = [
        (len(pattern.replace("*", "")), note)
        for note in game_views()[game].notes
        for pattern in note.keys
        if fnmatchcase(key, pattern)
    ]
    return max(covering, key=lambda pair: pair[0], default=(0, _UNEXPLAINED))[1]


def value(found: Any) -> str:
    return "leer" if found == "" else escape(shortened(written(found), 200))


def _key_name(key: str) -> str:
    return escape(key) if "`" in key or not key.isprintable() else f"`{key}`"


def _change_line(key: str, old: Any, new: Any) -> str:
    if new is None:
        return f"{_key_name(key)}: {value(old)} entfällt"
    if old is None:
        return f"{_key_name(key)}: **{value(new)}** (neu)"
    return f"{_key_name(key)}: {value(old)} → **{value(new)}**"


def rules_overview(houses: Sequence[TableRules]) -> str:
    lines = []
    for house in houses:
        lines.append(f"**Regelwerk: {preset_titles()[house.preset]}**")
        if changes := changed_values(TableRules(house.preset), house):
            lines += ["An diesem Tisch geändert:", *(_change_line(*each) for each in changes)]
        else:
            lines.append("Alles steht auf der Vorgabe.")
    lines += [
        "Eine Regel findest du mit einem Wort, etwa `/regeln zeigen regel:Initiative`. Alle "
        "auf einmal gibt `/regeln export`; ändern kann sie die Spielleitung mit `/regeln setzen`.",
        small(f"Jede Regel nennt ihre Herkunft: {listed(map(_origin_name, _ORIGINS), 'oder')}."),
    ]
    return "\n".join(lines)


def topics(houses: Sequence[TableRules]) -> list[str]:
    """Lists what can be looked up."""
    titles = [note.title for house in houses for note in view_of(house.game).notes]
    keys = [key for house in houses for key in _settings_of(house)]
    return [*titles, *(part for key in keys for part in key.split(".")[1:-1]), *keys]


def look_up(houses: Sequence[TableRules], word: str) -> str:
    found = [(house, rules) for house in houses if (rules := _matching(house, fold(word)))]
    if not found:
        raise Refusal(
            RulesetReason.UNKNOWN_RULE, typed=word, near=near(word[:MAX_NAME], topics(houses))
        )
    return "\n\n".join(_listing(house, rules, _ROOM // len(found)) for house, rules in found)


def _matching(house: TableRules, word: str) -> list[tuple[RuleNote, list[Setting]]]:
    """Finds rules, the closest first. One that is found by some of its keys shows only those."""
    everything = list(_settings_of(house).values())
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
    lines = [f"**{note.title}** · {_origin_name(note.origin)}", note.text]
    if len(shown) > _MOST_KEYS:
        shown, rest = shown[: _MOST_KEYS // 2], len(shown) - _MOST_KEYS // 2
        more = small(f"… und {rest} weitere. Such nach dem Namen, etwa einer Waffe.")
        return "\n".join([*lines, *map(_setting, shown), more])
    return "\n".join([*lines, *map(_setting, shown)])


def _setting(setting: Setting) -> str:
    text = f"{_key_name(setting.key)}: **{value(setting.value)}**"
    if setting.usual is None:
        return f"{text} (von euch ergänzt)"
    if setting.is_own:
        return f"{text} (von euch geändert, Vorgabe: {value(setting.usual)})"
    return f"{text} · {_origin_name(setting.origin)}" if setting.from_edition else text


def exported(houses: Sequence[TableRules]) -> Message:
    titles = listed(f"**{preset_titles()[house.preset]}**" for house in houses)
    text = (
        f"Das Regelwerk als Datei: {titles}. Ändere sie in einem Texteditor; die Spielleitung "
        "lädt sie mit `/regeln import`."
    )
    files = {f"regeln-{house.preset}.toml": toml(house).encode() for house in houses}
    return Message(text, files=files, private=True)


def toml(house: TableRules) -> str:
    document, known = house.document, _settings_of(house)
    lines = [
        *_comment(f"Regelwerk für kampfrunde: {preset_titles()[house.preset]}"),
        *_comment("Lade es mit /regeln import. Was in der Datei fehlt, steht auf der Vorgabe."),
        *_comment(f"Herkunft: {', '.join(map(_origin_name, _ORIGINS))}"),
        "",
        _pair(PRESET_KEY, house.preset),
        _pair(VERSION_KEY, VERSION),
    ]
    sections = {name: part for name, part in document.items() if isinstance(part, Mapping)}
    if loose := {name: part for name, part in document.items() if name not in sections}:
        lines += ["", *_section("", loose, known)]
    for name, section in sections.items():
        lines += ["", f"[{name}]", *_section(f"{name}.", section, known)]
    lines += ["", *_comment("Regeln ohne Schlüssel")]
    for note in view_of(house.game).notes:
        if not note.keys:
            lines += ["#", *_note_comment(note)]
    return "\n".join(lines) + "\n"


def _section(above: str, rows: Mapping[str, Any], known: Mapping[str, Setting]) -> Iterator[str]:
    """Each note stands once, above the first line that it explains."""
    explained = set()
    for name, value in rows.items():
        in_line = [known[key] for key in flat({above + name: value})]
        for note in (setting.note for setting in in_line):
            if note not in explained:
                explained.add(note)
                yield from _note_comment(note)
        yield f"{_pair(name, value)}  # {_remark(in_line)}"


def _remark(in_line: Sequence[Setting]) -> str:
    if in_line[0].usual is None:
        return "von euch ergänzt"
    if len(in_line) == 1:
        (only,) = in_line
        changed = f"von euch geändert, Vorgabe: {_value(only.usual)} " if only.is_own else ""
        return f"{changed}[{only.origin}]"
    columns: dict[str, list[str]] = {}
    for setting in in_line:
        source = "von euch geändert:" if setting.is_own else f"[{setting.origin}]"
        columns.setdefault(source, []).append(setting.key.rpartition(".")[2])
    return "; ".join(f"{source} {', '.join(names)}" for source, names in columns.items())


def _note_comment(note: RuleNote) -> list[str]:
    return _comment(f"{note.title}, {_origin_name(note.origin)}: {note.text.replace('`', '')}")


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(text, _WIDTH)]


def _pair(name: str, value: Any) -> str:
    return tomli_w.dumps({name: 0}).removesuffix("0\n") + _value(value)


def _value(value: Any) -> str:
    """Writes TOML on one line, so that a row of a table stays a row."""
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pair(*column) for column in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


@wording.line
def _rules_changed(event: RulesChanged, viewer: Viewer) -> str | list[str]:
    lines = [_change_line(*change) for change in event.changes]
    heading = "Regel geändert:" if len(lines) == 1 else "Regeln geändert:"
    lines += [
        f"⚠️ Die Waffengruppe „{escape(name)}“ ist neu. War es ein Tippfehler, hilft `/zurueck`."
        for name in event.new_groups
    ]
    if event.preset:
        return [f"Das Regelwerk ist jetzt **{preset_titles()[event.preset]}**.", *lines]
    if not lines:
        return "Das gilt hier schon so. Die Regeln bleiben, wie sie sind."
    return [heading, *lines]


def _wrong_type(key: str, expected: str) -> str:
    return f"„{key}“ {_EXPECTED[expected]}"


def _out_of_range(key: str, problem: str, bound: int) -> str:
    return f"„{key}“: {_BOUNDS[problem].format(bound)}"


wording.refusals(
    {
        RulesetReason.UNKNOWN_RULE: "Zu „{typed}“ finde ich keine Regel.{near} Alle auf einmal "
        "gibt `/regeln export`.",
        RulesetReason.STOPS_FIGURE: "{name} wäre mit diesen Regeln nicht spielbar: {cause}",
        RulesetReason.STOPS_ATTACK: "Der offene Angriff von {first} auf {second} ließe sich so "
        "nicht mehr beantworten: {cause}",
        RulesetReason.STOPS_MATCH: "Das Armdrücken zwischen {first} und {second} ginge so nicht "
        "weiter: {cause} Spielt es erst zu Ende.",
        RulesetReason.LADDER_TOO_SHORT: "Die Stellung, in der die Arme gerade sind, gäbe es nicht "
        "mehr.",
        RulesetReason.BROKEN_TOML: "Zeile {line} ist kein gültiges TOML: „{text}“. Schreib "
        '`schluessel = "Text"` mit geraden Anführungszeichen, setz auch Namen mit Umlaut oder '
        "Leerzeichen in solche, und nenne jeden Schlüssel und Abschnitt nur einmal.",
        RulesetReason.UNKNOWN_PRESET: "Ein Regelwerk „{typed}“ gibt es nicht. Schreib hinter "
        "`regeln =` eins von diesen: {names}.",
        RulesetReason.UNKNOWN_VERSION: "Die Version „{version}“ kenne ich nicht. Schreib "
        "`version = {known}`, oder bitte darum, den Bot zu aktualisieren.",
        RulesetReason.OTHER_GAME: "Die Datei gehört zum Regelwerk {preset}, hier gilt aber "
        "{current}. Das Spiel wechselst du mit `/tisch einrichten`.",
        RulesetReason.NO_RULES: "In der Datei steht keine Regel. Eine zum Bearbeiten bekommst du "
        "mit `/regeln export`.",
        RulesetReason.UNKNOWN_KEY: "Den Schlüssel „{typed}“ gibt es nicht.{near} Den richtigen "
        "findet `/regeln zeigen` mit einem Wort, etwa Waffen oder Initiative.",
        RulesetReason.UNKNOWN_NAME: "„{typed}“ gibt es in dieser Formel nicht.{near} Möglich sind "
        "Zahlen, Würfel und diese Namen: {names}.",
        RulesetReason.MISSING_KEY: "Der Schlüssel „{key}“ fehlt. Trag ihn ein; `/regeln export` "
        "zeigt ihn mit seinem Wert.",
        RulesetReason.WRONG_TYPE: _wrong_type,
        RulesetReason.OUT_OF_RANGE: _out_of_range,
        RulesetReason.BAD_VALUE: "„{key}“: {cause}",
        RulesetReason.TOO_LARGE: "Das Regelwerk ist zu groß, mehr als {limit} Zeichen nehme ich "
        "nicht. Streich, was ihr nicht braucht.",
        RulesetReason.UNREADABLE_BAND: "Die Stufe „{band}“ verstehe ich nicht. Schreib sie wie "
        "`bis 7: …`, `8-11: …` oder `ab 12: …`.",
        RulesetReason.BANDS_OVERLAP: "„{first}“ und „{second}“ überschneiden sich. Jede Zahl darf "
        "nur in einer Stufe liegen.",
        RulesetReason.BANDS_LEAVE_A_GAP: "Zwischen „{first}“ und „{second}“ bleibt eine Lücke. "
        "Lass die Stufen aneinander anschließen.",
        RulesetReason.FORMULA_HAS_DICE: "In dieser Formel wird nicht gewürfelt. Lass die Würfel "
        "weg.",
        RulesetReason.FORMULA_TOO_LARGE: "Die Formel hat zu viele Würfel. Nimm höchstens {limit}.",
        RulesetReason.UNEVEN_LADDER: "`kosten` und `zuschlag` brauchen gleich viele Einträge, und "
        "zwar eine ungerade Zahl. Die Länge änderst du für beide zugleich mit `/regeln import`.",
        RulesetReason.NOT_ONE_OF: "„{typed}“ gibt es im Regelwerk nicht. Zur Wahl stehen: {names}.",
        RulesetReason.BAD_NAME: "„{name}“ geht nicht als Name. Nimm nur Buchstaben und "
        "Leerzeichen, für eine Rüstung ein einziges Wort.",
        RulesetReason.NAME_TWICE: "Den Namen „{name}“ gibt es im Regelwerk schon. Nimm einen "
        "anderen.",
    }
)
