"""`Vorrat: 30 Armbrustbolzen, 2 Heiltrunk (1W6)` in a stat block.

The count comes first, since `Vorrat: Pfeile 20` is a value under a heading.
"""

import re
from collections.abc import Callable, Iterable

from rules import supply_names
from rules.figure import F, Supply
from rules.names import fold
from rules.refusal import GameReason, Refusal
from rules.statblock import AMOUNT, BRACKETS, MAX_BLOCK, QUOTED, WORD, quoted
from rules.supply_names import MAX_SUPPLIES, SupplyReason

HEADING = "Vorrat"
_LONGEST = MAX_BLOCK + 90 * MAX_SUPPLIES
_ITEM = (
    rf"(?P<count>{AMOUNT})(?: ?[x×] | ?× ?| +)"
    rf'(?P<name>["„“][^"“”\n]+["“”]|{WORD}(?: {WORD})*+(?: ?\([^()"\n]*\))?)'
    r"(?= *(?:[,;\n]|\.? *$))"
)
_ANY = re.sub(r"\?P<\w+>", "?:", _ITEM)
_LIST = rf"(?i:\b(?:{HEADING}|Vorräte)) ?:\s*(?P<items>{_ANY}(?: *[,;\n]\s*{_ANY})*)"


def split(
    block: str, is_a_value: Callable[[str], bool], named: Callable[[str], str] = supply_names.named
) -> tuple[str, list[Supply]]:
    """The block without such lists, and what they count. They don't use up a sheet's length.

    A list ends where a value of the sheet follows with its number first.
    """
    found: dict[str, Supply] = {}

    def taken(listed: re.Match[str]) -> str:
        if not listed["items"]:
            return listed[0]
        for number, item in enumerate(re.finditer(_ITEM, listed["items"])):
            name = item["name"]
            if number and name != "GS" and is_a_value(name):
                return f", {listed['items'][item.start() :]}"
            supply = Supply(named(name.strip('"„“”')), int(item["count"].replace(".", "")))
            if found.setdefault(fold(supply.name), supply) is not supply:
                raise Refusal(GameReason.ENTRY_TWICE, entry=item[0], name=supply.name)
        return ","

    if len(block) > _LONGEST:
        raise Refusal(GameReason.BLOCK_TOO_LONG, limit=MAX_BLOCK)
    lists = f"{_LIST}|{BRACKETS}|{QUOTED}"  # none begins in brackets or quotes
    rest = re.sub(lists, taken, block) if "vorr" in block.lower() else block
    return re.sub(r"(?:,\s*){2,}", ", ", rest) if found else block, list(found.values())


def stocked(figure: F, counted: Iterable[Supply]) -> F:
    """What the figure has already keeps its spelling."""
    known = {fold(supply.name): supply.name for supply in figure.supplies}
    figure = figure.with_supplies(
        *(Supply(known.get(fold(one.name), one.name), one.count) for one in counted)
    )
    if len(figure.supplies) > MAX_SUPPLIES:
        raise Refusal(SupplyReason.TOO_MANY, limit=MAX_SUPPLIES)
    return figure


def entry(supply: Supply) -> str:
    return f"{HEADING}: {supply.count} {quoted(supply.name)}"
