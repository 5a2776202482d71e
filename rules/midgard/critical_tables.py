"""Reads and writes critical tables as lines: `21-35 [Fall] Text | Folgen`.

The case and the consequences are optional.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from enum import auto
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate, pairwise

from msgspec import Struct

from rules.model.consequences import Consequence
from rules.names import fold, same, visible
from rules.notation import consequences
from rules.refusal import Reason, Refusal, read_all, refuse_all

DAMAGE, ATTACK_FUMBLE = "schaden", "angriffsfehler"
DEFENCE, DEFENCE_FUMBLE = "abwehrerfolg", "abwehrfehler"
SPELL, SPELL_FUMBLE = "zaubererfolg", "zauberfehler"

GRAVE, NO_LP = "schwer", "ohne LP"
UNARMED, THROWN, SHOT = "waffenlos", "Wurfwaffe", "Schusswaffe"
RANGED, UNGUARDED = "Fernkampf", "ohne Abwehrwaffe"
# Each table has cases for which a special line can replace the usual one.
CASES = {
    DAMAGE: (GRAVE, NO_LP),
    ATTACK_FUMBLE: (UNARMED, THROWN, SHOT),
    DEFENCE: (RANGED, UNARMED),
    DEFENCE_FUMBLE: (RANGED, UNGUARDED),
    SPELL: (),
    SPELL_FUMBLE: (),
}
HIGHEST = 100
MAX_TABLE, MAX_ROW = 12_000, 1_500  # These limits are in characters.

_NOTHING = "nichts"
_COST = re.compile(r"\bKosten(?= AP\b)", re.IGNORECASE)
RANGE = re.compile(r"(?P<low>[0-9]{1,3})(?: ?(?:[-‐‑–—−]|bis) ?(?P<high>[0-9]{1,3}))?")
_START = re.compile(rf"{RANGE.pattern}[:.)]?(?=$|[ \t|;])[ \t|;:]*")
_CASE = re.compile(r"\[([^]]*)\]")
# Discord joins the lines of an option with blanks.
_JOINT = re.compile(r" (?=(?:[0-9]{2}[-–][0-9]{2,3}|1?00):? )")


class TableReason(Reason):
    IN_ROW = auto()  # This wraps another reason.
    NO_RANGE = auto()
    BAD_RANGE = auto()
    NO_TEXT = auto()
    UNKNOWN_CASE = auto()
    ROW_TOO_LONG = auto()
    TABLE_TOO_LONG = auto()
    NO_ROWS = auto()
    GAP = auto()
    OVERLAP = auto()
    DATE = auto()
    SEVERAL_SHEETS = auto()
    NOT_A_TABLE = auto()


class CriticalRow(Struct, frozen=True):
    low: int
    high: int
    cases: tuple[str, ...]
    text: str
    notation: str  # A row without consequences leaves them to the GM.
    line: int

    @property
    def is_harmless(self) -> bool:
        return fold(self.notation) == _NOTHING

    @property
    def asks(self) -> bool:
        """A leading `?` means that only the GM can say whether the consequences hold."""
        return self.notation.startswith("?")

    def consequences(self, conditions: Iterable[str], cost: int = 0) -> tuple[Consequence, ...]:
        """Reads the row's consequences, in which `Kosten AP` stands for the spell's cost."""
        return _consequences(self, tuple(conditions), cost)

    @property
    def span(self) -> str:
        ends = dict.fromkeys((self.low, self.high))
        return "-".join("00" if end == HIGHEST else f"{end:02}" for end in ends)


@lru_cache(maxsize=512)
def _consequences(
    row: CriticalRow, conditions: tuple[str, ...], cost: int
) -> tuple[Consequence, ...]:
    notation = "" if row.is_harmless else _COST.sub(str(cost), row.notation.lstrip("?"))
    return consequences.read(notation, conditions)


@cache
def shipped() -> dict[str, str]:
    return tomllib.loads(files(__package__).joinpath("critical_tables.toml").read_text("utf-8"))


@lru_cache(maxsize=64)
def read(table: str, text: str, conditions: tuple[str, ...]) -> tuple[CriticalRow, ...]:
    if len(text) > MAX_TABLE:
        raise Refusal(TableReason.TABLE_TOO_LONG, limit=MAX_TABLE)
    rows = read_all(_entries(text), lambda entry: read_row(table, *entry, conditions))
    require_cover(rows)
    return tuple(rows)


def _entries(text: str) -> list[tuple[int, str]]:
    """Splits a table into rows.

    A line without leading numbers continues the one above, and the first may be a heading.
    """
    lines = visible(text).replace("\xa0", " ").splitlines()
    if len(lines) == 1:
        lines = _JOINT.split(lines[0])
    entries: list[tuple[int, str]] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and entries and not _START.match(line):
            entries[-1] = (entries[-1][0], f"{entries[-1][1]} {line}")
        elif line:
            entries.append((number, line))
    is_headed = len(entries) > 1 and not _START.match(entries[0][1])
    return entries[is_headed:]


def read_row(table: str, number: int, line: str, conditions: Iterable[str]) -> CriticalRow:
    try:
        row = _row(table, number, line)
        row.consequences(conditions)
    except Refusal as cause:
        raise Refusal(TableReason.IN_ROW, line=number, cause=cause) from None
    return row


def _row(table: str, number: int, line: str) -> CriticalRow:
    if len(line) > MAX_ROW:
        raise Refusal(TableReason.ROW_TOO_LONG, limit=MAX_ROW)
    if not (start := _START.match(line)):
        raise Refusal(TableReason.NO_RANGE, text=line)
    low, high = (int(end) or HIGHEST for end in (start["low"], start["high"] or start["low"]))
    if not low <= high <= HIGHEST:
        raise Refusal(TableReason.BAD_RANGE, text=start[0].strip())
    rest, cases = line[start.end() :].replace("\t", "|"), []
    if found := _CASE.match(rest):
        rest = rest[found.end() :].lstrip(" |")
        cases = [_case(table, typed) for typed in found[1].split(",")]
    parts = rest.rsplit("|", 1) if "|" in rest else [rest, ""]
    text, notation = (" ".join(part.split()) for part in parts)
    if not text:
        raise Refusal(TableReason.NO_TEXT)
    return CriticalRow(low, high, tuple(sorted(set(cases))), text, notation, number)


def _case(table: str, typed: str) -> str:
    if case := same(typed, CASES[table]):
        return case
    raise Refusal(TableReason.UNKNOWN_CASE, typed=typed, names=CASES[table] or ["keine"])


def require_cover(rows: list[CriticalRow]) -> None:
    """Refuses a gap between the usual rows, and an overlap between rows of one case."""
    ordered = sorted(rows, key=lambda row: (row.cases, row.low))
    if not (usual := [row for row in ordered if not row.cases]):
        raise Refusal(TableReason.NO_ROWS)
    faults = [
        Refusal(TableReason.OVERLAP, line=second.line, other=first.line, low=second.low)
        for first, second in pairwise(ordered)
        if first.cases == second.cases and second.low <= first.high
    ]
    ends, starts = [0, *accumulate((row.high for row in usual), max)], [row.low for row in usual]
    for end, start, row in zip(ends, [*starts, HIGHEST + 1], [*usual, usual[-1]], strict=True):
        if start > end + 1:
            faults.append(Refusal(TableReason.GAP, line=row.line, low=end + 1, high=start - 1))
    refuse_all(faults)


def write(rows: Iterable[CriticalRow]) -> str:
    return "\n".join(" ".join(_parts(row)) for row in rows)


def _parts(row: CriticalRow) -> Iterator[str]:
    yield row.span
    if row.cases:
        yield f"[{', '.join(row.cases)}]"
    yield row.text
    if row.notation or "|" in row.text:
        yield f"| {row.notation}".strip()


def look_up(rows: Iterable[CriticalRow], number: int, cases: Iterable[str]) -> CriticalRow | None:
    """Returns the row for that number that names most of the cases."""
    given = set(cases)
    fitting = [row for row in rows if row.low <= number <= row.high and given >= set(row.cases)]
    return max(fitting, key=lambda row: len(row.cases), default=None)
