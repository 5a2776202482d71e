"""The entries of a stat block that have parts of their own: weapons and spells."""

import re

from msgspec.structs import replace

from rules.dice.grammar import parse_formula
from rules.dice.walk import require_no_zero_divisor
from rules.midgard import words
from rules.midgard.armoury import is_for_the_off_hand, listing, listings
from rules.midgard.figure import Spell, Weapon
from rules.midgard.model import MidgardRules
from rules.midgard.reasons import MidgardReason
from rules.names import fold, near
from rules.refusal import GameReason, Refusal
from rules.statblock import Entry

MAX_ATTACKS = 20
MAX_DAMAGE_DICE = 100  # so that a spell and its targets' death rolls fit one command's dice
_COST = re.compile(r"([0-9]{1,6}) ?AP|AP ?[:=]? ?([0-9]{1,6})", re.IGNORECASE)
_HEALING = re.compile(
    rf"(?:{words.HEALS}|Heilung)\b:? ?(.*)|(.*) (?:Heilung|{words.HEALS})", re.IGNORECASE
)
_HEALING_NAME = re.compile(
    r"\b(?:all|wund|selbst)?heil(?!ig)|heil(?:en|ung)\b|handauflegen|genesung"
)
_POINTS = re.compile(r"(?i)^\+| (?:[LA]P(?: ?(?:und|&|/|\+) ?[LA]P)?|Schaden)$")
_FLAGS = {fold(flag): flag for flag in (words.ABWEHR, words.RESISTENZ, words.BODY, words.MIND)}


def dice(entry: Entry, text: str) -> str:
    """A formula from the brackets, in the usual spelling."""
    try:
        formula = parse_formula(text)
        require_no_zero_divisor(formula)
    except Refusal:
        raise Refusal(GameReason.BAD_DAMAGE, entry=entry.text) from None
    if sum(part.count for part in formula.dice) > MAX_DAMAGE_DICE:
        raise Refusal(MidgardReason.TOO_MANY_DAMAGE_DICE, entry=entry.text, limit=MAX_DAMAGE_DICE)
    return re.sub(r"[wd](?=[0-9%])", "W", "".join(text.lower().split()))


def weapon(rules: MidgardRules, entry: Entry, old: Weapon | None) -> Weapon:
    """What the entry leaves out stays as it was in the `old` one."""
    table = listings(rules)
    listed = table.get(entry.key)
    found = old or (Weapon(listed.name, listed.name) if listed else Weapon(entry.name))
    if entry.base is not None:
        if (base := table.get(fold(entry.base))) is None:
            similar = near(entry.base, (other.name for other in table.values()))
            raise Refusal(MidgardReason.UNKNOWN_BASE, typed=entry.base, near=similar)
        found = replace(found, base=base.name)
    if entry.brackets is not None:
        found = replace(found, damage=dice(entry, entry.brackets))
    if entry.times is not None:
        found = replace(found, times=entry.within(entry.times, 1, MAX_ATTACKS))
    found = _with_numbers(rules, entry, found)
    if found.attack is None and (found.damage or found.times > 1 or found.defence is None):
        raise Refusal(MidgardReason.NUMBER_MISSING, entry=entry.text, name=found.name)
    if problem := flaw(rules, found):
        raise Refusal(problem, entry=entry.text, name=found.name)
    return completed(rules, found)


def _with_numbers(rules: MidgardRules, entry: Entry, found: Weapon) -> Weapon:
    guards = is_for_the_off_hand(rules, found) and entry.brackets is None and entry.times is None
    match entry.numbers:
        case (attack, defence):
            return replace(found, attack=attack, defence=defence)
        case (number,):
            return replace(found, defence=number) if guards else replace(found, attack=number)
        case () if guards and found.defence is None:
            return replace(found, defence=0)  # carried, but never learnt
        case () if (entry.brackets, entry.base, entry.times) != (None, None, None) or guards:
            return found
        case ():
            raise Refusal(MidgardReason.NUMBER_MISSING, entry=entry.text, name=found.name)
    raise entry.unreadable()


def flaw(rules: MidgardRules, found: Weapon) -> MidgardReason | None:
    """Why these rules cannot play a weapon of their table."""
    listed = listing(rules, found)
    if found.defence is not None and listed.paired.guard is None:
        return MidgardReason.NO_DEFENCE_WEAPON
    if found.attack is None:
        return None if is_for_the_off_hand(rules, found) else MidgardReason.NUMBER_MISSING
    if not found.damage and not (listed.alone.row.schaden and listed.paired.row.schaden):
        return MidgardReason.DAMAGE_MISSING
    return None


def completed(rules: MidgardRules, found: Weapon) -> Weapon:
    """A defence weapon's only number would read as its defence, so an attack gets a second."""
    if found.defence is None and not found.damage and is_for_the_off_hand(rules, found):
        return replace(found, defence=0)
    return found


def spell_name(entry: Entry) -> str | None:
    """None if it is no spell. In a list, the word Zauber stands before the first one only."""
    first, _, rest = entry.name.partition(" ")
    costs = entry.brackets is not None and any(map(_COST.fullmatch, _parts(entry)))
    if fold(entry.heading) == fold(words.SPELL) and not entry.numbers:
        return entry.name
    if fold(first) == fold(words.SPELL) and rest and (costs or not entry.numbers):
        return rest
    return entry.name if costs and not entry.numbers else None


def _parts(entry: Entry) -> list[str]:
    return [part.strip() for part in re.split("[,;]", entry.brackets or "") if part.strip()]


def spell(entry: Entry, name: str) -> Spell:
    unreadable = Refusal(MidgardReason.UNREADABLE_SPELL, entry=entry.text)
    given: dict[str, str] = {}
    for part in _parts(entry):
        key, value = _spell_part(entry, part, unreadable)
        if key in given:
            raise unreadable
        given[key] = value
    if words.AP not in given or entry.numbers or entry.base or entry.times is not None:
        raise unreadable
    cost = int(given.pop(words.AP))
    if (
        "damage" in given
        and not given.keys() & {words.ABWEHR, words.HEALS}
        and _HEALING_NAME.search(fold(name))
    ):
        return Spell(name, cost, healing=given["damage"])
    if healing := given.pop(words.HEALS, ""):
        if given:
            raise unreadable
        return Spell(name, cost, healing=healing)
    if words.BODY in given and words.MIND in given:
        raise unreadable
    damage, dodged = given.pop("damage", ""), given.pop(words.ABWEHR, None) is not None
    return Spell(name, cost, damage, "", dodged, bool(given) or not dodged, words.BODY in given)


def _spell_part(entry: Entry, part: str, unreadable: Refusal) -> tuple[str, str]:
    if cost := _COST.fullmatch(part):
        return words.AP, cost[1] or cost[2]
    if healing := _HEALING.fullmatch(part):
        return words.HEALS, dice(entry, _POINTS.sub("", healing[1] or healing[2] or ""))
    if flag := _FLAGS.get(fold(part)):
        return flag, ""
    if not re.search("[0-9%]", part):
        raise unreadable
    return "damage", dice(entry, _POINTS.sub("", part))
