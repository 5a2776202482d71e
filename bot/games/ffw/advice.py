"""What talents and specialisations are good for, each in a line."""

from rules.ffw import advice
from rules.ffw.advice import Use
from rules.ffw.ruleset import FfwRules

# Uses that go together come first, and take their words' place.
_WORDS: dict[tuple[Use, ...], str] = {
    advice.PHYSICAL: "physisch angreifen und verteidigen",
    advice.MAGICAL: "magisch angreifen und verteidigen",
    (Use.PHYSICAL_ATTACK,): "physisch angreifen",
    (Use.MAGICAL_ATTACK,): "magisch angreifen",
    (Use.PHYSICAL_DEFENCE,): "physisch verteidigen",
    (Use.MAGICAL_DEFENCE,): "magisch verteidigen",
    (Use.DODGE,): "ausweichen",
    (Use.INITIATIVE,): "früh am Zug sein",
    (Use.BANDAGE,): "Wunden verbinden",
}


def of_talent(rules: FfwRules, talent: str) -> str:
    return ", ".join(_words(advice.uses(rules, talent))) or "nur für Proben"


def of_specialisation(rules: FfwRules, name: str) -> str:
    primary = rules.callings[name].primary
    words = _words(advice.uses(rules, primary))
    if advice.heals(rules, name) and rules.heilung.pro_kampf:
        words.insert(0, "im Kampf heilen")
    return ", ".join(words) or f"Proben auf {primary}"


def _words(uses: list[Use]) -> list[str]:
    left, words = set(uses), []
    for together, word in _WORDS.items():
        if left.issuperset(together):
            left.difference_update(together)
            words.append(word)
    return words or ["Armdrücken"] * (Use.WRESTLING in uses)  # else not worth the room
