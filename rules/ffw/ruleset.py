"""Defines and checks the keys of an FFW rule set, and follows renamed talents."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.rollers import seeded
from rules.ffw.figure import FfwFigure, FfwReason
from rules.names import fold, same
from rules.refusal import Refusal
from rules.ruleset.documents import Document, preset_document, preset_game, preset_names
from rules.ruleset.model import (
    Amount,
    Bands,
    Ladder,
    Modifier,
    Name,
    Positive,
    RuleSet,
    Section,
    at,
    bands,
    distinct,
    formula,
    one_of,
)

MAX_LEVEL = 1000
MAX_PATIENTS = 3  # /heilen can name no more.
LEVEL, HEALING_TALENT = "Stufe", "Heiltalent"  # Two formulas may use these names.
LP, TALENT_POINTS, CREATION_POINTS = "LP", "Talentpunkte", "Freie Punkte"
RACE, SPECIALISATION = "Rasse", "Spezialisierung"
_RESERVED = (LP, TALENT_POINTS, CREATION_POINTS, RACE, SPECIALISATION, HEALING_TALENT)
_RESERVED_WORDS = {fold(word) for word in (*_RESERVED, "Lebenspunkte", "tot", "lebendig")}
_CHECK_WORDS = {"ew", "pw"}
WORDS = r"[^\W\d_]+(?: [^\W\d_]+)*"  # Formulas and stat blocks both read this unquoted.


class Creation(Section, frozen=True):
    lp: Positive
    start_primaer: Amount
    start_andere: Amount
    freie_punkte: Amount
    grenze_primaer: Amount
    grenze_andere: Amount
    rassen: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=20)]


class AdvancementRules(Section, frozen=True):
    kosten: str
    bonus_alle: Positive
    bonus_stufen: Amount


class CheckRules(Section, frozen=True):
    wurf: str
    vorgabe: str


class AttackRules(Section, frozen=True):
    physisch: str
    magisch: str


class Dodge(Section, frozen=True):
    wurf: str
    stufen: Bands


class FfwDefenceRules(AttackRules, frozen=True):
    andere_art: str
    zuletzt_runden: bool = False


class HealingRules(Section, frozen=True):
    heiler: str
    talent: str
    pro_kampf: Amount
    ziele: Bands
    verband: str
    schlaf: Amount


class Calling(Struct, frozen=True):
    """Describes a specialisation, and what it means for a new figure."""

    name: str
    primary: str
    start: dict[str, int]
    caps: dict[str, int]


class Factor(Struct, frozen=True):
    """Holds a multiplier as written, such as `1/2`, and the words after it."""

    text: str
    numerator: int
    denominator: int
    label: str

    def of(self, amount: int) -> int:
        return amount * self.numerator // self.denominator


@lru_cache(maxsize=256)
def factor(text: str) -> Factor:
    found = re.fullmatch(r"(([0-9]{1,3})(?: ?/ ?([1-9][0-9]{0,2}))?)(?: ([^\W\d_].{0,59}))?", text)
    if not found:
        raise Refusal(FfwReason.BAD_FACTOR, text=text)
    return Factor(found[1], int(found[2]), int(found[3] or 1), found[4] or "")


class FfwRules(RuleSet, frozen=True):
    replaced_whole: ClassVar[tuple[str, ...]] = ("spezialisierungen",)
    new_rows: ClassVar[Mapping[str, Any]] = {
        "spezialisierungen": "",
        "schwierigkeiten": 0,
        "effekte": "",
    }

    talente: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=12)]
    spezialisierungen: Annotated[dict[Name, str], Meta(min_length=1, max_length=20)]
    erschaffung: Creation
    steigern: AdvancementRules
    probe: CheckRules
    schwierigkeiten: Annotated[dict[Name, Modifier], Meta(max_length=20)]
    angriff: AttackRules
    ausweichen: Dodge
    verteidigung: FfwDefenceRules
    heilung: HealingRules
    armdruecken: Ladder

    @cached_property
    def callings(self) -> dict[str, Calling]:
        return {name: self._calling(name, text) for name, text in self.spezialisierungen.items()}

    @cached_property
    def formulas(self) -> dict[str, str]:
        """Returns the formulas that use a figure's talents, by key."""
        return {
            "initiative.wurf": self.initiative.wurf,
            "initiative.gleichstand": self.initiative.gleichstand,
            "angriff.physisch": self.angriff.physisch,
            "angriff.magisch": self.angriff.magisch,
            "ausweichen.wurf": self.ausweichen.wurf,
            "verteidigung.physisch": self.verteidigung.physisch,
            "verteidigung.magisch": self.verteidigung.magisch,
            "armdruecken.wurf": self.armdruecken.wurf,
        }

    def verify(self) -> None:
        self._verify_names()
        for key, text in self.formulas.items():
            formula(key, text, self.talente, dice=key != "initiative.gleichstand")
        formula("probe.wurf", self.probe.wurf)
        formula("steigern.kosten", self.steigern.kosten, [LEVEL], dice=False)
        formula("heilung.verband", self.heilung.verband, [*self.talente, HEALING_TALENT])
        self.armdruecken.verify(self.talente)
        with at("ausweichen.stufen"):
            for band in bands(self.ausweichen.stufen):
                factor(band.result)
        with at("verteidigung.andere_art"):
            if factor(self.verteidigung.andere_art).label:
                raise Refusal(FfwReason.BAD_FACTOR, text=self.verteidigung.andere_art)
        with at("heilung.ziele"):
            for band in bands(self.heilung.ziele):
                if band.result not in map(str, range(1, MAX_PATIENTS + 1)):
                    raise Refusal(FfwReason.BAD_PATIENT_COUNT, band=band.text, limit=MAX_PATIENTS)

    def _verify_names(self) -> None:
        with at("talente"):
            for talent in self.talente:
                first_word = fold(talent).partition(" ")[0]
                if not re.fullmatch(WORDS, talent) or first_word in _RESERVED_WORDS | _CHECK_WORDS:
                    raise Refusal(FfwReason.BAD_TALENT_NAME, name=talent)
        distinct("talente", self.talente)
        distinct("spezialisierungen", self.spezialisierungen)
        distinct("schwierigkeiten", self.schwierigkeiten)
        distinct("erschaffung.rassen", self.erschaffung.rassen)
        one_of("heilung.heiler", self.heilung.heiler, self.callings)
        one_of("heilung.talent", self.heilung.talent, self.talente)
        one_of("probe.vorgabe", self.probe.vorgabe, self.schwierigkeiten)

    def _calling(self, name: str, text: str) -> Calling:
        key, creation = f"spezialisierungen.{name}", self.erschaffung
        parts = [re.fullmatch(rf"({WORDS}) ?([0-9]{{1,3}})?", p.strip()) for p in text.split(",")]
        given = [(part[1], part[2]) for part in parts if part]
        with at(key):
            if len(given) < len(parts) or '"' in name or not all(level for _, level in given[1:]):
                raise Refusal(FfwReason.BAD_SPECIALISATION, text=text)
        for talent, _ in given:
            one_of(key, talent, self.talente)
        distinct(key, [talent for talent, _ in given])
        levels = {str(same(talent, self.talente)): level for talent, level in given}
        primary = next(iter(levels))
        start = dict.fromkeys(self.talente, creation.start_andere)
        start[primary] = creation.start_primaer
        start |= {talent: int(level) for talent, level in levels.items() if level}
        caps = dict.fromkeys(self.talente, creation.grenze_andere)
        caps[primary] = creation.grenze_primaer
        for talent, level in start.items():
            with at("erschaffung.grenze_" + ("primaer" if talent == primary else "andere")):
                if level > caps[talent]:
                    raise Refusal(FfwReason.START_ABOVE_CAP, name=name, talent=talent, start=level)
        return Calling(name, primary, start, caps)


_NAMING_TALENTS = {
    "initiative": ("wurf", "gleichstand"),
    "angriff": ("physisch", "magisch"),
    "ausweichen": ("wurf",),
    "verteidigung": ("physisch", "magisch"),
    "heilung": ("talent", "verband"),
    "armdruecken": ("wurf",),
}


def successors(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Finds each old talent's new name: the same, else a new one in its position, else the next."""
    found = {talent: kept for talent in old if (kept := same(talent, new))}
    for talent, in_its_position in zip(old, new, strict=False):
        if talent not in found and in_its_position not in found.values():
            found[talent] = in_its_position
    gone = [talent for talent in old if talent not in found]
    fresh = [talent for talent in new if talent not in found.values()]
    return found | dict(zip(gone, fresh, strict=False))


def follow(old: Mapping[str, Any], new: Document) -> Document:
    """Renames talents in the formulas that the change left alone, or reset to a preset's."""
    talents = new.get("talente")
    if not isinstance(talents, list) or not all(isinstance(name, str) for name in talents):
        return new  # Validation refuses it.
    followed = dict(new)
    presets = [preset_document(name) for name in preset_names() if preset_game(name) == "ffw"]
    for source in (*presets, old):
        names = {fold(a): b for a, b in successors(source["talente"], talents).items()}
        for section, keys in {**_NAMING_TALENTS, "spezialisierungen": None}.items():
            if isinstance(rows := new.get(section), Mapping):
                followed[section] = followed[section] | {
                    key: _rewritten(text, names)
                    for key, text in source[section].items()
                    if (keys is None or key in keys) and rows.get(key) == text
                }
    return followed


def _rewritten(text: str, names: Mapping[str, str]) -> str:
    return re.sub(WORDS, lambda word: names.get(fold(word[0]), word[0]), text)


def adopt(rules: FfwRules, figure: FfwFigure) -> FfwFigure:
    names = successors(list(figure.talents), rules.talente)
    for talent in figure.talents:
        if talent not in names:
            raise Refusal(FfwReason.TALENT_DROPPED, name=figure.name, talent=talent)
    alike = (c.name for c in rules.callings.values() if c.primary == names[figure.primary])
    specialisation = same(figure.specialisation, rules.callings) or next(alike, None)
    if specialisation is None:
        raise Refusal(
            FfwReason.SPECIALISATION_DROPPED, name=figure.name, specialisation=figure.specialisation
        )
    calling = rules.callings[specialisation]
    talents = calling.start | {names[talent]: level for talent, level in figure.talents.items()}
    adopted = replace(figure, talents=talents, specialisation=calling.name, primary=calling.primary)
    roller, values = seeded(0), adopted.values()
    for key, text in rules.formulas.items():
        with at(key):  # It may divide by a talent that is 0.
            roller.roll(parse(text), values)
    return adopted
