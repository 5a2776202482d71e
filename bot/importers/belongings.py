"""Money, points and gear from a file, as the supplies of a stat block."""

import re

from bot.importers.sheets import Remarks, Topic
from rules import supply_notation
from rules.figure import Supply
from rules.midgard import supplies, supply_list
from rules.names import CONTROLS, MAX_NAME, fold
from rules.refusal import Refusal
from rules.statblock import AMOUNT, LARGEST
from rules.supply_names import MAX_SUPPLIES, UNIT

_MEASURE = rf"(?i:{UNIT}\b)"
_PIECES = r"(?: ?(?:[x×]|St(?:ück|k?\.?)))?"
_COUNTED = [
    re.compile(rf"(?P<count>{AMOUNT}){_PIECES}(?: |(?<=×))(?!{_MEASURE})(?P<name>[^\W\d].*)"),
    re.compile(rf"(?P<count>{AMOUNT})(?P<name>[GSK]S)"),
    re.compile(rf"(?P<name>[^\W\d].*?) ?\([x×]?(?P<count>{AMOUNT}){_PIECES}\)"),
    re.compile(rf"(?P<name>[^\W\d].*?)(?: ?: ?| [x×] ?)(?P<count>{AMOUNT}){_PIECES}"),
    re.compile(rf"(?P<name>[^\W\d]+(?: ?\(.*\))?) (?P<count>{AMOUNT}){_PIECES}"),
]


def counted(text: str) -> tuple[str, int]:
    """From `20 Pfeile`, `Pfeile (20)` or `Pfeile x20`. `20 m Seil` is one rope."""
    text = " ".join(text.split())
    for pattern in _COUNTED:
        if found := pattern.fullmatch(text):
            return found["name"], int(found["count"].replace(".", ""))
    return text, 1


class Belongings:
    """Those of one name add up. What cannot be counted is reported, and costs no import."""

    def __init__(self, remarks: Remarks, is_midgard: bool = True) -> None:
        self._remarks, self._is_midgard = remarks, is_midgard
        self._found: dict[str, Supply] = {}

    def add(self, name: str, count: object) -> None:
        try:
            name = supply_list.named(" ".join(CONTROLS.sub(" ", name).split())[:MAX_NAME])
        except Refusal:  # it has no name
            return
        known = self._found.get(fold(name), Supply(name, 0))
        sign = "-?" if self._is_midgard and name in supplies.SPELLINGS else ""  # a debt
        number = re.fullmatch(rf"({sign}[0-9]{{1,9}})(?:\.0+)?", str(count).strip())
        has_room = fold(name) in self._found or len(self._found) < MAX_SUPPLIES
        if number and has_room:
            self._found[fold(name)] = Supply(known.name, min(known.count + int(number[1]), LARGEST))
        else:
            self._remarks.add(Topic.LEFT_OUT, f"{name} {count}")

    def add_item(self, text: str, count: object = None) -> None:
        """Without a count of its own, its name may hold one."""
        name, within = counted(text)
        if count not in (None, 1, "1"):
            self.add(text, count)
        elif name != text.strip() or fold(name) not in supplies.NAMES:  # mere `Geld` is no coin
            self.add(name, within)

    def entries(self) -> list[str]:
        entry = supplies.entry if self._is_midgard else supply_notation.entry
        return [entry(supply) for supply in self._found.values()]
