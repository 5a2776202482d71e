"""What follows a label such as `Bes.:` or `Sprachen:`: a note, less all that a rule plays."""

import re
from collections.abc import Iterator

from rules.midgard import words
from rules.midgard.armoury import listings
from rules.midgard.printed_entries import Rewriter, value_pattern
from rules.midgard.printed_names import armour_class
from rules.midgard.spellings import ADJECTIVE, COST, POOL, is_language
from rules.names import MAX_NAME, fold
from rules.statblock import BRACKETS, QUOTED, WORD

_LOWEST_SKILL = 4  # below it, `Dolch+1` among someone's belongings is a magic bonus
_SPELL = rf"(?:{QUOTED}|[^,;()\"])++{BRACKETS}[,;]?"
_ENDS = r"(?=\.?\s*(?:[,;•·|]|-\s|$)|\.?\s(?:[A-ZÄÖÜ0-9]|und\b|oder\b|[a-zäöüß]+\.? [A-Z]\w+ ?\+))"
# The bound keeps a long run of words from being scanned anew from each of them.
_WORDS = rf"(?:[0-9]\. )?{WORD}(?:\.? (?:[0-9]\. )?{WORD}){{0,11}}+(?: \({WORD}\))?"
_SPELL_NAME = re.compile(
    rf"(?:- )?(?:{words.SPELL} )?(?P<name>{QUOTED}|(?=[A-ZÄÖÜ]){WORD}(?:\.? {WORD}){{0,6}})"
    rf"(?P<remark>\*| ?{BRACKETS})?"
)
# A word that makes one name with the next.
_OPENS_NAME = re.compile(
    rf"{ADJECTIVE}|[0-9]\.|\w{{1,3}}\.|Überleben|Landeskunde|Musizieren|Sprechen|Schreiben|Spuren"
)
_LINKS = ("von", "v.", "in", "im", "mit", "zu", "auf", "aus", "gegen", "bei")


def section(rewriter: Rewriter, label: str, magic: str | None, body: str) -> Iterator[str]:
    if fold(label).startswith(fold(words.NOTE)):
        rewriter.note(body)
        return
    if magic and fold(words.ZAUBERN) not in rewriter.seen:
        rewriter.seen.add(fold(words.ZAUBERN))
        yield magic
    finder = _Finder(rewriter, fold(label))
    rest = finder.armour_taken(finder.spells_taken(finder.entries_taken(body)))
    if finder.lists_spells:
        rest = finder.names_taken(rest)
    yield from finder.found
    rest = re.sub(r"(?<=[,;-])(?:\s+-(?=\s|$)|\s*[,;])+", "", rest).replace(" ,", ",").strip(" ,;-")
    if rest.strip(" ,;.\n"):
        rewriter.note(f"{label} {rest}")


class _Finder:
    def __init__(self, rewriter: Rewriter, label: str) -> None:
        self.rewriter, self.rules = rewriter, rewriter.rules
        self.lists_languages = label.startswith(("spr", "schr"))
        self.lists_gear = label.startswith(("ausruestung", "besitz", "inventar", "zauberwerk"))
        self.lists_spells = label.startswith("zauber") and not self.lists_gear
        self.found: list[str] = []

    def entries_taken(self, body: str) -> str:
        name = value_pattern(self.rules)
        value = rf"(?P<value>{name})\.? ?[:=]? ?(?:{POOL}|[+-] ?[0-9]+)[0-9+/-]*+"
        sign = r"(?: ?\+ ?| )" if self.lists_spells or self.lists_languages else r" ?\+ ?"
        entry = (
            r"(?<![\w'’])(?<![^\W\d_][-/])(?P<lead>(?:(?:und|oder) )?(?:[0-9]{1,2} ?[x×] ?)?)"
            rf"(?P<words>{_WORDS})\*?:?{sign}(?P<bonus>[0-9]{{1,6}})(?:/\+?[0-9]+)*"
        )
        body = re.sub(rf"(?<=[^\W\d]) (?={name} ?:? ?[0-9])", "\0", body)
        pattern = rf"(?:{value}|{entry})(?: ?{BRACKETS})*+{_ENDS}|{BRACKETS}|{QUOTED}"
        return re.sub(pattern, self._taken, body).replace("\0", " ")

    def _taken(self, found: re.Match[str]) -> str:
        """What stays in the note."""
        start = found.start()
        if found["words"]:
            name = self._name(found["words"])
            if name != found["words"]:
                start = found.end("words") - len(name)
            if not self._is_played(name, found):
                return found[0]
        elif not found["value"] or self.rewriter.has(found["value"]):
            return found[0]
        self.found += self.rewriter.entries(found.string[start : found.end()])
        return found.string[found.start() : start].rstrip() + ","

    def _name(self, text: str) -> str:
        """The words that belong to the number, since a line end may have become a blank."""
        parts = text.split(" ")
        at = len(parts) - (2 if text.endswith(")") or parts[-1].islower() else 1)
        while at > 0:
            if parts[at - 1] in _LINKS:
                at -= 2
            elif _OPENS_NAME.fullmatch(parts[at - 1]):
                at -= 1
            else:
                break
        return " ".join(parts[max(0, at) :])

    def _is_played(self, name: str, found: re.Match[str]) -> bool:
        listed = listings(self.rules).get(fold(name))
        has_damage = re.search(r"\((?:je )?[0-9]*[WwDd][0-9]", found[0])
        if self.rewriter.has(name) and not has_damage:
            return False
        if listed:
            return bool(listed.paired.guard) or int(found["bonus"]) >= _LOWEST_SKILL
        if has_damage:
            return True
        if self.lists_languages:
            return not (is_language(name) or not found.string[: found.start()].strip())
        if self.lists_gear and int(found["bonus"]) < _LOWEST_SKILL:
            return False
        return not name[0].islower()

    def spells_taken(self, body: str) -> str:
        def taken(found: re.Match[str]) -> str:
            if not re.search(COST, found[0]):
                return found[0]
            self.found.append(found[0].strip(" ,;-"))
            return ""

        return re.sub(rf"(?<![^,;)]){_SPELL}", taken, body) if self.lists_spells else body

    def names_taken(self, body: str) -> str:
        """The spells that are only named. A sentence or a remark in brackets stays a note."""

        def taken(found: re.Match[str]) -> str:
            named = _SPELL_NAME.fullmatch(found[0].strip(" ."))
            name = named["name"].strip('"') if named else ""
            if not named or len(name) > MAX_NAME:
                return found[0]
            if not self.rewriter.has(f"{words.SPELL}: {name}"):
                self.rewriter.seen.add(fold(f"{words.SPELL}: {name}"))
                self.found.append(f'{words.SPELL}: "{name}"')
            return found[0] if named["remark"] else ""

        return re.sub(rf"(?:{BRACKETS}|{QUOTED}|(?!\s-\s)[^,;•·|])+", taken, body)

    def armour_taken(self, body: str) -> str:
        def taken(found: re.Match[str]) -> str:
            name = found[0].strip(" .")
            is_material = fold(name) in ("kette", "leder", "platte", "keine")
            if is_material or self.rewriter.armour or not (suit := armour_class(self.rules, name)):
                return found[0]
            self.rewriter.spare_armour = self.rewriter.spare_armour or suit
            return found[0] if self.lists_gear else ""

        return re.sub(rf"(?:{BRACKETS}|[^,;(-])+", taken, body)
