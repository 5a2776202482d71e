"""Patterns for the words of a sheet, as books print them and players write them."""

import re
from functools import lru_cache

from rules.midgard import supplies, words
from rules.statblock import WORD

DICE = r"[0-9]{0,3}[WwDd][0-9]{1,3}(?: ?[+-] ?[0-9]{1,4})?"
POOL = rf"{DICE}|[0-9]{{1,12}}(?:/[0-9]{{1,12}})?|[*∞]"
PRICE = (
    r"(?i:(?:[0-9]{1,6} ?AP|AP ?[:=]? ?[0-9]{1,6})(?: (?:je|pro) (?:Ziel|Wesen|Grad))?"
    r"|AP ?: ?(?![0-9]{7})(?:[^,;()]|\([^()]{0,40}\)){1,60})"
)
COST = rf"[(,;] ?{PRICE} ?[),;]"
ADJECTIVE = (
    r"(?i:(?:golden|blau|schwarz|weiß|rot|grün|grau|gelb|groß|klein|leicht|schwer|erst|sechst"
    r"|[^\W\d]{2,20}(?:isch|lich|ig|los|bern))e[rs]?)\b"
)
GRADE = (
    r"(?:\b(?:Grad|Gr\.?):? ?(?P<grade>[0-9]{1,2})\b|\b(?P<ordinal>[0-9]{1,2})\. ?Grad(?:es)?\b)"
)
SUIT = r"(?:[A-Z][a-z]{3,8}rüstung|Kettenhemd)\b"
SUPPLY = "|".join(
    name if len(name) < 4 else f"(?i:{name})"
    for names in (*supplies.SPELLINGS.values(), ["GS"])
    for name in names
)

OTHER_NAMES = {
    "Lebenspunkte": words.LP,
    "Ausdauerpunkte": words.AP,
    "Rüstungsschutz": words.RS,
    "Bewegungsweite": "B",
    "Schadensbonus": words.SCHB,
    "Angriffsbonus": "AnB",
    "Abwehrbonus": "AbB",
    "Ausdauerbonus": "AusB",
    "Zauberbonus": "ZauB",
    "Resistenzen": words.RESISTENZ,
}

# How common skills begin. A number in brackets behind one is no damage.
SKILL = (
    r"(?:[^\W\d]{0,20}kunde|Akrobatik|Anführen|Athletik|Balancieren|Beredsamkeit|Etikette"
    r"|Erste Hilfe"
    r"|Fallen|Gassenwissen|Geländelauf|Hören|Klettern|Laufen|Lesen|Menschenkenntnis|Reiten|Riechen"
    r"|Schleichen|Schlösser|Schwimmen|Sehen|Springen|Spuren|Stehlen|Suchen|Tarnen|Tauchen"
    r"|Überleben|Verführen|Verhören|Verstellen|Wahrnehmung)"
)

_MEASURE = r"(?:cm|kg|Kilo|Pfund|Jahre(?: alt)?|nL)\b"
_TRAIT = (
    "Name|Spieler(?:in)?|Rasse|Volk|Klasse|Typ|Abenteurertyp|Stand|Heimat|Herkunft|Glaube|Beruf"
    "|Geschlecht|Gestalt|Haare|Haarfarbe|Augen|Augenfarbe|Waffenhand|Händigkeit"
)
# What describes a person: `1,72m`, `Alter: 23`, `88 Jahre (*2310 nL)`, `Stand: Adel`.
PERSONAL = (
    r"(?<![\w+/])(?:"
    r"(?i:(?:Körper)?grö(?:ß|ss)e|Gewicht|Alter|GFP|Geburts(?:jahr|tag|datum)|geboren|geb\.)"
    rf" ?[:=]? ?[0-9]+(?:[.,][0-9]+)*(?: ?(?:m\b|{_MEASURE}))?"
    rf"|(?:[0-2][.,][0-9]{{2}} ?m\b|[0-9]+(?:[.,][0-9])? ?{_MEASURE})(?: (?:groß|schwer)\b)?"
    r"|(?:Links|Rechts|Beid)händer(?:in)?\b(?! ?[+0-9])"
    r"|(?:[0-9]{1,3}\.)?[0-9]{3,} ?GFP\b"
    rf"|(?:{_TRAIT}) ?: ?{WORD}(?! ?:)(?:(?: [^\W\d][a-zäöüß]+){{1,3}}(?= ?(?:[,;|]|$)))?"
    r")(?: ?\((?!Gr)[^()]*\))?"
)

_LANGUAGES = re.compile(
    r"(?i)(?:isch|sprache|schrift|lingu?a|Comentang|Eldalyn|Dvarska|Gnomenon|Halftan|Asadi|Tuskan"
    r"|KanThaiTun|Meketi|Rawindi|Tegari|Zunge)$"
)


def is_language(name: str) -> bool:
    return _LANGUAGES.search(name) is not None


_MISREAD = re.compile(
    rf"{PERSONAL}|\b(?:Res|Abw|Gr|(?i:{'|'.join(OTHER_NAMES)}))\.? ?:? ?[+-]?[0-9]"
    rf"|\b{SKILL}[^0-9,;(\"]{{0,20}}[0-9]+ ?\([0-9]+\)"
    rf"|\b{SKILL}: ?{WORD} ?\+"
    r"|[^\W\d] ?\(\+[0-9]+\)|\b[0-9]\. ?(?:Grad|Sinn)"
)


def is_misread_plainly(text: str) -> bool:
    """Whether the plain notation would take something in it for a skill or a damage."""
    return _MISREAD.search(text) is not None


@lru_cache(maxsize=4096)
def needs_quotes(name: str, damage: str) -> bool:
    return is_misread_plainly(f"{name} +1 ({damage})") or is_misread_plainly(f"{name} 1")
