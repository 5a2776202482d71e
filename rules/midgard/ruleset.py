"""Defines the keys of Midgard's rule set, and checks what must hold between them."""

from collections.abc import Mapping
from difflib import get_close_matches
from enum import auto
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta

from rules.midgard import critical_tables, words
from rules.model.line import MAX_METRES
from rules.names import fold
from rules.notation.statblock import is_plain_name
from rules.refusal import Reason, Refusal
from rules.ruleset.model import (
    Amount,
    Bands,
    Ladder,
    Modifier,
    Name,
    Positive,
    RuleSet,
    RulesetReason,
    Section,
    at,
    bands,
    distinct,
    formula,
    one_of,
)

Percent = Annotated[int, Meta(ge=0, le=100)]
Metres = Annotated[int, Meta(ge=0, le=MAX_METRES)]
OptionalName = Annotated[str, Meta(max_length=60)]


# These groups are always allowed, since a stored rule set may have emptied them.
_PAIRED = ("Einhandschwerter", "Stichwaffen", "Einhandschlagwaffen")
_ALIKE = 0.85  # Stichwafen counts as a typo of Stichwaffen, but Stockwaffen does not.


class GroupReason(Reason):
    MISTYPED = auto()


class SuccessRoll(Section, frozen=True):
    wurf: str
    ziel: Positive
    kritisch_ab: Positive
    patzer_bis: Amount
    tabellenwurf: str


class CriticalRules(Section, frozen=True):
    automatisch: bool
    erst_nach_abwehr: bool
    wurf_bei_zaubererfolg: bool


class OwnTables(Section, frozen=True):
    """A table that is empty here falls back on the shipped one."""

    schaden: str
    angriffsfehler: str
    abwehrerfolg: str
    abwehrfehler: str
    zaubererfolg: str
    zauberfehler: str


class AttributeRoll(Section, frozen=True):
    wurf: str
    fehlschlag_ab: Positive


class Derived(Section, frozen=True):
    abwehr: Modifier
    resistenz: Modifier
    resistenz_umgebung: bool
    eigenschaftsbonus: Bands
    # Each part is rounded before they are added.
    schadensbonus: Annotated[tuple[str, ...], Meta(max_length=10)]
    kaw: Bands
    raufen: str  # The attack bonus comes on top.
    gifttoleranz: str
    ersatz_fuer_rw: Name
    ersatzwert: Amount


class DefenceRules(Section, frozen=True):
    differenzabzug: bool
    abzug: str
    kritisch_kostenlos: bool
    schildbonus: bool
    konzentriert: Modifier
    nicht_geschwungen: tuple[Name, ...]


class States(Section, frozen=True):
    angriff_ohne_ap: Modifier
    gegen_erschoepfte: Modifier
    wehrlos_ohne_ap: bool
    abwehr_ohne_ap: Modifier
    verwundet_bis_prozent: Percent
    ap_grenze_prozent: Percent
    kampfunfaehig_bis: Modifier
    gegen_kampfunfaehige: Modifier
    todeswurf: str
    liegend_nur_im_nahkampf: bool
    liegend_und_wehrlos_einmal: bool


class Fatigue(Section, frozen=True):
    aktiv: bool
    kosten: Amount
    paar: str
    paar_abzug: Amount


class Athletics(Section, frozen=True):
    kaw: Amount
    zuwachs: Bands
    eigenschaften: tuple[Name, ...]
    hoechstwert: Positive


class FirstAidRules(Section, frozen=True):
    ungelernt: Modifier
    heilung: str


class SleepRules(Section, frozen=True):
    stunden: Positive
    lp: Amount
    lp_je_tag: bool
    kurz_prozent: Percent


class TwoWeapons(Section, frozen=True):
    waffengruppen: tuple[Name, ...]


class HouseRules(Section, frozen=True):
    athletik: bool
    armdruecken: bool


class Armour(Section, frozen=True):
    behindert: bool
    durchschlag: bool
    durchschlag_schutz: Amount
    durchschlag_waffen: tuple[Name, ...]


class Burden(Section, frozen=True):
    b_abzug: Amount = 0
    gw_abzug: Amount = 0
    anb_abzug: Amount = 0  # This and the next only lessen a bonus.
    abb_abzug: Amount = 0
    ungelernt: Amount = 0  # Whoever lacks Kampf in Vollrüstung loses this in melee.


class Situation(Section, frozen=True):
    angriff: Modifier = 0
    abwehr: Modifier = 0


class Guard(Section, frozen=True):
    bonus: Modifier = 0
    faengt_ab: Amount = 0
    gegen: tuple[Name, ...] = (words.MELEE,)


class WeaponRow(Section, frozen=True):
    schaden: str = "1W6"  # A weapon without damage only defends.
    ermuedung: Amount = 0  # With 0, the weapon never tires.
    initiative: Modifier = 0
    gruppe: OptionalName = ""
    zweihaendig: bool = False
    fernkampf: bool = False


class Movement(Section, frozen=True):
    ersatz: Amount  # A sheet without B has this one.
    verwundet_prozent: Percent
    entfernung: Annotated[tuple[Modifier, ...], Meta(min_length=3, max_length=3)]
    bindet: Amount
    sperrt: Amount
    angreifer: Positive
    angreifer_lang: Positive
    lange_waffen: tuple[Name, ...]
    anlauf: Positive
    gegen_fliehende: Modifier
    hintere_reihe: Metres


class Terrain(Section, frozen=True):
    abstand: Metres = 30
    breite: Metres = 0  # With 0, the ground is open.
    nur_vorn: bool = False  # Only the party's front has that width.
    waende: bool = False
    schwierig: bool = False
    deckung: Modifier = 0
    beidseitig: bool = False


class MidgardRules(RuleSet, frozen=True):
    new_rows: ClassVar[Mapping[str, Any]] = {
        "waffen": WeaponRow().document(),
        "abwehrwaffen": Guard().document(),
        "lagen": Situation().document(),
        "behinderung": Burden().document(),
        "orte": Terrain().document(),
        "reichweiten": [0],
        "sturm": "",
        "laden": 0,
        "waffengruppen": [],
        "effekte": "",
        "waffennamen": "",
        "ruestungen": 0,
        "ungelernt": 0,
        "eigenschaften": "",
    }

    auflage: Annotated[int, Meta(ge=3, le=5)]
    erfolgswurf: SuccessRoll
    kritisch: CriticalRules
    tabellen: OwnTables
    pruefwurf: AttributeRoll
    werte: Derived
    abwehr: DefenceRules
    zustaende: States
    ermuedung: Fatigue
    beidhaendig: TwoWeapons
    hausregeln: HouseRules
    athletik: Athletics
    erste_hilfe: FirstAidRules
    schlaf: SleepRules
    eigenschaften: dict[Name, OptionalName]  # This maps short names to long ones.
    ungelernt: dict[Name, Modifier]
    ruestungen: dict[Name, Amount]
    ruestung: Armour
    behinderung: dict[Name, Burden]
    lagen: dict[Name, Situation]
    abwehrwaffen: dict[Name, Guard]
    waffengruppen: dict[Name, tuple[Name, ...]]  # These may also hold unlisted weapons.
    waffennamen: dict[Name, Name]
    waffen: dict[Name, WeaponRow]
    armdruecken: Ladder
    bewegung: Movement
    orte: dict[Name, Terrain]
    # The next three name weapons, which need not be listed.
    reichweiten: dict[Name, Annotated[tuple[Positive, ...], Meta(min_length=1, max_length=3)]]
    sturm: dict[Name, str]
    laden: dict[Name, Annotated[int, Meta(ge=0, le=10)]]

    @property
    def spell_edition(self) -> int:
        """Returns the edition whose spells count. No spells of the 3rd edition are shipped."""
        return max(self.auflage, 4)

    @cached_property
    def value_names(self) -> dict[str, str]:
        """Maps every folded spelling of a value that a rule knows to the sheet's spelling."""
        names = {fold(name): name for name in (*self.eigenschaften, *words.COUNTS, *words.BONUSES)}
        return names | {fold(long): short for short, long in self.eigenschaften.items() if long}

    @cached_property
    def formula_names(self) -> tuple[str, ...]:
        return (*self.eigenschaften, *words.COUNTS, *words.BONUSES)

    @cached_property
    def groups(self) -> list[str]:
        listed = [row.gruppe for row in self.waffen.values() if row.gruppe]
        return list(dict.fromkeys([*listed, *self.waffengruppen]))

    def own_table(self, table: str) -> str:
        text: str = getattr(self.tabellen, table)
        return text.strip()

    def new_names(self, before: Mapping[str, Any]) -> list[str]:
        """Lists the weapon groups that a change has introduced, and refuses likely typos."""
        known = [row.get("gruppe", "") for row in before["waffen"].values()]
        known = [name for name in (*known, *self.waffengruppen) if name]
        by_key = {fold(name): name for name in known}
        new = [group for group in self.groups if fold(group) not in by_key]
        for group in new:
            if close := get_close_matches(fold(group), by_key, cutoff=_ALIKE):
                raise Refusal(GroupReason.MISTYPED, typed=group, near=[by_key[k] for k in close])
        return new

    def verify_change(self, before: Mapping[str, Any]) -> None:
        self.new_names(before)

    def verify(self) -> None:
        self._verify_names()
        self._verify_formulas()
        self._verify_weapons()
        for table in filter(self.own_table, critical_tables.CASES):
            with at(f"tabellen.{table}"):
                critical_tables.read(table, self.own_table(table), tuple(self.conditions))

    def _verify_names(self) -> None:
        taken = [*words.KEYWORDS, *words.COUNTS, *words.BONUSES]
        for table, names in (
            ("eigenschaften", [*self.eigenschaften, *filter(None, self.eigenschaften.values())]),
            ("ruestungen", list(self.ruestungen)),
            ("waffen", list(self.waffen)),
            ("waffennamen", list(self.waffennamen)),
        ):
            for name in names:
                _require_name(table, name, one_word=table == "ruestungen")
            distinct(table, taken := [*taken, *names])
        for table, names in (
            ("lagen", list(self.lagen)),
            ("ungelernt", list(self.ungelernt)),
            ("orte", list(self.orte)),
        ):
            for name in names:
                _require_name(table, name)
            distinct(table, names)
        distinct("behinderung", self.behinderung)
        for name in self.behinderung:
            one_of(f"behinderung.{name}", name, self.ruestungen)
        one_of("werte.ersatz_fuer_rw", self.werte.ersatz_fuer_rw, self.eigenschaften)
        distinct("athletik.eigenschaften", self.athletik.eigenschaften)
        for name in self.athletik.eigenschaften:
            one_of("athletik.eigenschaften", name, self.eigenschaften)

    def _verify_formulas(self) -> None:
        for key, text in (
            ("erfolgswurf.wurf", self.erfolgswurf.wurf),
            ("erfolgswurf.tabellenwurf", self.erfolgswurf.tabellenwurf),
            ("pruefwurf.wurf", self.pruefwurf.wurf),
            ("zustaende.todeswurf", self.zustaende.todeswurf),
            ("erste_hilfe.heilung", self.erste_hilfe.heilung),
        ):
            formula(key, text)
        names = (*self.formula_names, words.WEAPON)
        formula("initiative.wurf", self.initiative.wurf, names)
        formula("initiative.gleichstand", self.initiative.gleichstand, names, dice=False)
        self.armdruecken.verify(self.formula_names)
        formula("abwehr.abzug", self.abwehr.abzug, ["Differenz"], dice=False)
        formula("ermuedung.paar", self.ermuedung.paar, ["a", "b"], dice=False)
        formula("werte.raufen", self.werte.raufen, self.eigenschaften, dice=False)
        formula("werte.gifttoleranz", self.werte.gifttoleranz, self.eigenschaften, dice=False)
        for part in self.werte.schadensbonus:
            formula("werte.schadensbonus", part, self.eigenschaften, dice=False)
        for result in _results("werte.kaw", self.werte.kaw):
            formula("werte.kaw", result, [words.ST], dice=False)
        for result in _results("werte.eigenschaftsbonus", self.werte.eigenschaftsbonus):
            formula("werte.eigenschaftsbonus", result, dice=False)
        for result in _results("athletik.zuwachs", self.athletik.zuwachs):
            formula("athletik.zuwachs", result)

    def _verify_weapons(self) -> None:
        for name, row in self.waffen.items():
            if row.schaden:
                formula(f"waffen.{name}.schaden", row.schaden)
        for name, extra in self.sturm.items():
            formula(f"sturm.{name}", extra)
        for alias, name in self.waffennamen.items():
            one_of(f"waffennamen.{alias}", name, self.waffen)
        for name in self.ruestung.durchschlag_waffen:
            one_of("ruestung.durchschlag_waffen", name, self.waffen)
        groups = self.groups
        for group in self.beidhaendig.waffengruppen:
            one_of("beidhaendig.waffengruppen", group, [*groups, *_PAIRED])
        for group in self.abwehr.nicht_geschwungen:
            one_of("abwehr.nicht_geschwungen", group, groups)
        distinct("abwehrwaffen", self.abwehrwaffen)
        attacks = [words.MELEE, words.SWUNG, words.RANGED, *groups]
        for name, guard in self.abwehrwaffen.items():
            one_of(f"abwehrwaffen.{name}", name, self.waffen)
            for attack in guard.gegen:
                one_of(f"abwehrwaffen.{name}.gegen", attack, attacks)


def _require_name(table: str, name: str, one_word: bool = False) -> None:
    """Refuses a name that a stat block could not write without quotes."""
    with at(f"{table}.{name}"):
        if not is_plain_name(name) or (one_word and " " in name):
            raise Refusal(RulesetReason.BAD_NAME, name=name)


def _results(key: str, texts: tuple[str, ...]) -> list[str]:
    with at(key):
        return [band.result for band in bands(texts)]


class HouseRuleReason(Reason):
    SWITCHED_OFF = auto()


def require(rules: MidgardRules, name: Literal["athletik", "armdruecken"]) -> None:
    if not getattr(rules.hausregeln, name):
        raise Refusal(HouseRuleReason.SWITCHED_OFF, key=f"hausregeln.{name}")
