"""Holds the documents that a command has loaded, and works out which it has changed."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from msgspec.structs import replace

from bot.store import documents
from bot.store.documents import LOANS, D, Seat, Seated, Table, TableScene, encode
from bot.store.rows import Key, Kind, Row, RowChange
from rules.capabilities import Book
from rules.fight import encounter
from rules.game import AnyGame
from rules.games import load
from rules.model.figure import Figure, Who
from rules.model.scene import Scene
from rules.names import fold

_IDLE = Scene()
SPELLS = "spells"  # the kind of the Zauberbuch's entries


def spell_id(table: int, name: str) -> int:
    """It follows from the name, so that a command loads single spells and not the whole book."""
    return int.from_bytes(blake2b(f"{table} {fold(name)}".encode(), digest_size=7).digest())


class World:
    def __init__(self, channel: int, parent: int | None = None) -> None:
        self.channel = channel
        self.parent = parent
        self.tables: dict[int, Table] = {}
        self.sites: dict[int, TableScene] = {}  # Keys are channels. An idle scene is left out.
        self.figures: dict[int, Figure] = {}
        self.seats: dict[int, Seat] = {}
        self.players: dict[int, tuple[str, ...]] = {}  # These are the seated users' names.
        self.sought_spells: set[str] = set()  # the database was asked for these
        self._declared: dict[Kind, dict[int, Any]] = {name: {} for name in documents.declared()}
        self._loaded: dict[Key, tuple[Row, Any]] = {}

    @property
    def table(self) -> Table | None:
        """Returns the channel's own table, or else its parent's."""
        by_channel = {table.channel: table for table in self.tables.values()}
        return by_channel.get(self.channel) or by_channel.get(self.parent or 0)

    @property
    def game(self) -> AnyGame:
        table = self.table
        return table.house.game if table else load()

    def game_of(self, figure: Figure) -> AnyGame:
        seat = self.seats[figure.id]
        return (seat.house or self.tables[seat.table].house).game

    @property
    def scene(self) -> Scene:
        site = self.sites.get(self.channel)
        return site.scene if site else _IDLE

    @property
    def book(self) -> Book:
        """The part of the table's Zauberbuch that is loaded."""
        table, entries = self.table, self._declared.get(SPELLS, {}).values()
        return {fold(e.spell.name): e.spell for e in entries if table and e.table == table.id}

    def set_scene(self, scene: Scene) -> None:
        if scene != _IDLE and (table := self.table):
            self.sites[self.channel] = TableScene(table.guild, table.id, scene)
        else:
            self.sites.pop(self.channel, None)

    def of(self, kind: documents.Kind[D]) -> dict[int, D]:
        """Returns the loaded documents of that kind by id. What is changed here is saved."""
        return self._declared[kind.name]

    def at_table(self) -> list[Figure]:
        """Returns the seated figures, and the Gegner of all of the table's scenes."""
        table = self.table
        return [f for f in self.figures.values() if table and self.seats[f.id].table == table.id]

    def in_view(self) -> list[Figure]:
        """Returns the seated figures, and the Gegner of this scene."""
        return [f for f in self.at_table() if self.seats[f.id].scene in (0, self.channel)]

    def fight_of(self, figure: int) -> int | None:
        """Returns the channel of the running fight that it is in."""
        return next((at for at, site in self.sites.items() if site.scene.is_fighting(figure)), None)

    def borrower_of(self, figure: int) -> int | None:
        loan = self.of(LOANS).get(figure)
        return loan.owner if loan and loan.table == self.seats[figure].table else None

    def player_of(self, figure: Figure | Who) -> int | None:
        """Returns the user who is asked for the figure: its borrower, or else its owner."""
        return (self.borrower_of(figure.id) if figure.id in self.seats else None) or figure.owner

    def add(self, figure: Figure, seat: Seat) -> None:
        self.figures[figure.id], self.seats[figure.id] = figure, seat

    def reseat(self, figure: Figure, **changes: Any) -> None:
        if "table" in changes:  # A loan ends when the figure leaves its table.
            self.of(LOANS).pop(figure.id, None)
        self.seats[figure.id] = replace(self.seats[figure.id], **changes)

    def remove(self, figure: int) -> None:
        del self.figures[figure], self.seats[figure]
        self.of(LOANS).pop(figure, None)

    def take(self, rows: Iterable[Row]) -> None:
        """Adds the rows that it does not have yet."""
        for row in rows:
            if (key := row.key) not in self._loaded:
                self._loaded[key] = row, (document := row.read())
                if row.kind == "figures":
                    self.add(document.figure, document.seat)
                else:
                    self._plain()[row.kind][row.id] = document

    def forget_the_missing(self) -> None:
        """A scene may name figures that were erased, or undone from another channel."""
        present = {figure.id for figure in self.at_table()}
        for channel, site in self.sites.items():
            if missing := encounter.named_in(site.scene) - present:
                self.sites[channel] = site = replace(
                    site, scene=encounter.without(site.scene, missing)
                )
                self._loaded["scenes", channel] = self._loaded["scenes", channel][0], site

    def changes(self, stamp: int) -> list[RowChange]:
        now: dict[Key, object] = {
            (kind, key): document
            for kind, documents in self._plain().items()
            for key, document in documents.items()
        }
        now |= {("figures", key): Seated(self.seats[key], f) for key, f in self.figures.items()}
        gone = [
            RowChange(row, Row(*key), (old, None))
            for key, (row, old) in self._loaded.items()
            if key not in now
        ]
        written = []
        for key, document in now.items():
            before, old = self._loaded.get(key) or (Row(*key), None)
            if document != old:
                after = Row(*key, stamp, encode(document))
                written.append(RowChange(before, after, (old, document)))
        return gone + written

    def _plain(self) -> dict[Kind, dict[int, Any]]:
        return {"tables": self.tables, "scenes": self.sites, **self._declared}
