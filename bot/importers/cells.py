"""One figure's cells as the entries of a stat block."""

import re
from collections.abc import Iterator, Set

from msgspec.structs import replace

from bot.importers import vocabulary
from bot.importers.grids import DATE, UNCALCULATED
from bot.importers.joining import joined
from bot.importers.reasons import FileReason
from bot.importers.records import Cell, Place, Record
from bot.importers.sheets import Remarks, Topic
from bot.importers.vocabulary import key
from rules.game import AnyGame
from rules.midgard import words
from rules.midgard.game import Midgard
from rules.midgard.printed_entries import BRACKETS
from rules.midgard.printed_names import armour_class
from rules.names import fold
from rules.refusal import Refusal
from rules.statblock import quoted
from rules.typography import without_quotes

_NOTHING = ("-", "–", "—", "nein", "keine", "keiner", "false", "falsch", "n/a")
_TICKS = ("x", "ja", "1", "true", "wahr", "✓")
_DAY = re.compile(r"[0-9]{1,2}\. ?(?:[0-9]{1,2}\.[0-9]*|[^\W\d]{3})|[0-9]{4}-[0-9-]{5}.*")
_PRINTED = re.compile(r"[mt] ?[0-9]+|[0-9]* ?[WwDd][0-9]+(?: ?[+–-] ?[0-9]+)?|[∞*]")


class Entries:
    """`numeric` are the headers under which some figure has a number."""

    def __init__(self, game: AnyGame, record: Record, numeric: Set[str], remarks: Remarks) -> None:
        self.game, self.remarks = game, remarks
        self.values, self.marks = vocabulary.values_of(game), vocabulary.marks_of(game)
        self.numeric = numeric | self.values | vocabulary.weapons_of(game)
        self.name = ""
        self.entries: list[tuple[str, Place]] = []
        for cell in joined(game, list(self._filled(record))):
            try:
                self._take(cell)
            except Refusal as cause:
                raise cell.place.refusal(cause) from None
        for cell in record.lone:
            self._take_lone(cell)

    @property
    def block(self) -> str:
        return ", ".join(entry for entry, _ in self.entries)

    def _filled(self, record: Record) -> Iterator[Cell]:
        """The cells that say something, under their usual headers."""
        for cell in (part for whole in record.cells for part in self._parts(whole)):
            header = key(cell.header)
            is_unticked = cell.text == "0" and header in (*self.marks, "schild")
            if header in vocabulary.BOOKKEEPING and header not in self.values:
                self.remarks.add(Topic.LEFT_OUT, cell.header)
            elif cell.text == UNCALCULATED:
                raise cell.place.refusal(Refusal(FileReason.NEVER_CALCULATED))
            elif cell.text == DATE or (_DAY.fullmatch(cell.text) and self._needs_number(header)):
                raise cell.place.refusal(Refusal(FileReason.CELL_IS_A_DATE, header=cell.header))
            elif fold(cell.text) not in _NOTHING and not is_unticked:
                yield cell

    def _parts(self, cell: Cell) -> list[Cell]:
        """`12/15` under `LP/AP` is two cells, and so is `9/12 / 15/15`."""
        names = vocabulary.named_in(cell.header, self.game)
        if len(names) == 1 or cell.text == UNCALCULATED or fold(cell.text) in _NOTHING:
            return [replace(cell, header=names[0])]
        if cell.text == DATE or _DAY.fullmatch(cell.text):
            raise cell.place.refusal(Refusal(FileReason.CELL_IS_A_DATE, header=cell.header))
        for texts in (cell.text.split("/"), cell.text.split(" / ")):
            if len(texts) == len(names) and all(map(str.strip, texts)):
                return [Cell(n, t.strip(), cell.place) for n, t in zip(names, texts, strict=True)]
        raise cell.place.refusal(
            Refusal(
                FileReason.NOT_ONE_FOR_EACH, header=cell.header, text=cell.text, count=len(names)
            )
        )

    def _needs_number(self, header: str) -> bool:
        return header in self.numeric and header not in (*vocabulary.NAME, *vocabulary.NOTES)

    def _take(self, cell: Cell) -> None:
        header = key(cell.header)
        if not header:
            if cell.place.column > 1 or not cell.text.isdigit():  # else the rows are just numbered
                raise Refusal(FileReason.CELL_WITHOUT_HEADER, text=cell.text)
        elif header in vocabulary.NAME and not self.name:
            self.name = cell.text
        elif (entry := self._entry(cell, header)) is None:
            self.remarks.add(Topic.LEFT_OUT, cell.header)
        elif entry:
            self.entries.append((entry, cell.place))

    def _take_lone(self, cell: Cell) -> None:
        suit = isinstance(self.game, Midgard) and armour_class(self.game.rules, cell.text)
        has_value = re.match(r"(?:[0-9]+ ?[x×] ?)?[^\W\d].*[0-9]", cell.text)
        if suit or has_value or key(cell.text) in self.marks:
            self.entries.append((suit or cell.text, cell.place))
        else:
            self.remarks.add(Topic.LEFT_OUT, cell.text)

    def _entry(self, cell: Cell, header: str) -> str | None:
        """None where the sheet has no place for it."""
        text, name = cell.text, without_quotes(cell.header.rstrip(":.* "))
        stem = vocabulary.stem(header)
        if header in vocabulary.LABELS:
            return f'{name}: "{without_quotes(text)}"' if self.game.builder else None
        if isinstance(self.game, Midgard):
            if (entry := self._midgard_entry(cell, stem)) is not None:
                return entry
        elif header in vocabulary.NOTES or (stem == "waffe" and header not in self.values):
            return None
        if header in self.marks and fold(text) in _TICKS:
            return name
        if cell.is_number or (header in self.numeric and _PRINTED.fullmatch(text)):
            return f"{name if re.match('[0-9]+ ?[x×]', name) else quoted(name)} {text}"
        if stem in vocabulary.ENTRIES:
            return text
        if header in self.numeric or header in self.marks:
            raise Refusal(FileReason.NOT_A_NUMBER, header=cell.header, text=text)
        return None

    def _midgard_entry(self, cell: Cell, header: str) -> str | None:
        """None if the header is no special one."""
        text = cell.text
        if header in vocabulary.NOTES:
            return f'{words.NOTE}: "{without_quotes(text)}"'
        if header in vocabulary.ARMOUR:
            return f"{words.RS} {text}" if cell.is_number else text
        if header == "schild" and (cell.is_number or fold(text) in _TICKS):
            raise Refusal(FileReason.WHICH_SHIELD, text=text)
        if header == "zauber":
            return f"{words.ZAUBERN} {text}" if cell.is_number else self._spells(text)
        if header.startswith("zauber ") and re.search("[0-9] ?AP", text, re.IGNORECASE):
            return f"{cell.header} ({text.removeprefix('(').removesuffix(')')})"
        return text if header in vocabulary.MIDGARD_ENTRIES and not cell.is_number else None

    def _spells(self, text: str) -> str:
        spells = [spell.strip() for spell in re.findall(rf"(?:{BRACKETS}|[^,;\n])+", text)]
        if without_cost := [spell for spell in spells if spell and not re.search("[0-9]", spell)]:
            self.remarks.add(Topic.SPELL_WITHOUT_COST, *without_cost)
        return ", ".join(spell for spell in spells if re.search("[0-9]", spell))
