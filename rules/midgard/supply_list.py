"""`Vorrat: 30 Armbrustbolzen, 2 Heiltrunk (1W6)` in a stat block.

The count comes first, since `Vorrat: Pfeile 20` is a skill under a heading.
"""

import re
from collections.abc import Iterable

from rules import supply_names
from rules.figure import Supply
from rules.midgard import supplies, words
from rules.midgard.figure import MidgardFigure
from rules.midgard.model import MidgardRules
from rules.midgard.respelling import outside
from rules.midgard.spellings import AMOUNT, WORD
from rules.names import fold, same
from rules.refusal import GameReason, Refusal
from rules.statblock import MAX_BLOCK
from rules.supply_names import MAX_SUPPLIES, SupplyReason

_LONGEST = MAX_BLOCK + 90 * MAX_SUPPLIES
_ITEM = (
    rf"(?P<count>{AMOUNT})(?: ?[x×] | ?× ?| +)"
    rf'(?P<name>["„“][^"“”\n]+["“”]|{WORD}(?: {WORD})*+(?: ?\([^()"\n]*\))?)'
    r"(?= *(?:[,;\n]|\.? *$))"
)
_ANY = re.sub(r"\?P<\w+>", "?:", _ITEM)
_LIST = rf"(?i:\b(?:{supplies.HEADING}|Vorräte)) ?:\s*(?P<items>{_ANY}(?: *[,;\n]\s*{_ANY})*)"


def split(rules: MidgardRules, block: str) -> tuple[str, list[Supply]]:
    """The block without such lists, and what they count. They don't use up a sheet's length."""
    found: dict[str, Supply] = {}

    def taken(listed: re.Match[str]) -> str:
        for number, item in enumerate(re.finditer(_ITEM, listed["items"])):
            name = item["name"]
            if number and name != "GS" and _is_a_value(rules, name):
                return f", {listed['items'][item.start() :]}"
            supply = Supply(named(name.strip('"„“”')), int(item["count"].replace(".", "")))
            if found.setdefault(fold(supply.name), supply) is not supply:
                raise Refusal(GameReason.ENTRY_TWICE, entry=item[0], name=supply.name)
        return ","

    if len(block) > _LONGEST:
        raise Refusal(GameReason.BLOCK_TOO_LONG, limit=MAX_BLOCK)
    rest = outside(_LIST, taken, block) if "vorr" in block.lower() else block
    return re.sub(r"(?:,\s*){2,}", ", ", rest) if found else block, list(found.values())


def _is_a_value(rules: MidgardRules, name: str) -> bool:
    return fold(name) in rules.value_names or bool(same(name, (words.LP, words.AP, words.RS)))


def named(typed: str) -> str:
    """Money and points have one name each, however they are spelt."""
    name = supply_names.named(typed)
    return supplies.NAMES.get(fold(name), name)


def stocked(figure: MidgardFigure, counted: Iterable[Supply]) -> MidgardFigure:
    """What the figure has already keeps its spelling."""
    known = {fold(supply.name): supply.name for supply in figure.supplies}
    figure = figure.with_supplies(
        *(Supply(known.get(fold(one.name), one.name), one.count) for one in counted)
    )
    if len(figure.supplies) > MAX_SUPPLIES:
        raise Refusal(SupplyReason.TOO_MANY, limit=MAX_SUPPLIES)
    return figure
