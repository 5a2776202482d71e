"""Brings a database to the format of 2.0.0.

All kinds share one table, the journal has one encoding with a checksum, and documents are rewritten
where their meaning has changed.
"""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import sqlalchemy as sql
from alembic import op
from msgspec import DecodeError, json

from bot.store import packing
from rules.names import fold
from rules.ruleset import former

revision = "0003"
down_revision = "0002"

Document: TypeAlias = dict[str, Any]
# Each kind of row, "drafts" and "events" has functions that change such a document in place.
Steps: TypeAlias = Mapping[str, Sequence[Callable[[Document], None]]]

_BATCH = 500
_OWN_TABLE = ("tables", "scenes", "figures", "drafts")


def upgrade() -> None:
    _move_into_documents("macros", "owner_id")
    _move_into_documents("templates", "guild_id, owner_id")
    for scope in ("guild_id", "table_id"):
        op.drop_index(f"ix_documents_{scope}")
        op.create_index(f"ix_documents_{scope}_kind", "documents", [scope, "kind"])
    counts, rules = _Counts(), _Rules()
    _rewrite(
        {
            "tables": [counts.note_rules, rules.of_table],
            "spells": [lambda entry: _amounts_to_consequences(entry["spell"])],
            "drafts": [rules.of_draft],
            "events": [_rename_preset],
            "figures": [counts.take_out_of_skills, rules.of_figure, _spells_of_figure],
        }
    )


def _move_into_documents(kind: str, scopes: str) -> None:
    columns = f"id, {scopes}, stamp, doc"
    op.execute(f"INSERT INTO documents (kind, {columns}) SELECT '{kind}', {columns} FROM {kind}")
    op.drop_table(kind)


# What changes in documents

_SPELLINGS = {
    "GS": ("Gold", "Goldstücke", "Goldstück", "Goldmünzen", "Geld", "Vermögen"),
    "SS": ("SS", "Silber", "Silberstücke", "Silberstück", "Silbermünzen"),
    "KS": ("KS", "Kupfer", "Kupferstücke", "Kupferstück", "Kupfermünzen"),
    "EP": ("EP", "Erfahrung", "Erfahrungspunkte"),
    "ES": ("ES", "Erfahrungsschatz"),
    "AEP": ("AEP",),
    "KEP": ("KEP",),
    "ZEP": ("ZEP",),
    "SG": ("SG", "Schicksalsgunst"),
    "GG": ("GG", "Göttliche Gnade"),
    "GP": ("GP", "Glückspunkte"),
}
_COUNTED = {fold(word): name for name, words in _SPELLINGS.items() for word in words}


class _Counts:
    """1.0.0 kept money and points as skills. A table's own attribute of such a name stays one."""

    def __init__(self) -> None:
        self._houses: dict[int, Document] = {}

    def note_rules(self, table: Document) -> None:
        self._houses[table["id"]] = table["house"]

    def take_out_of_skills(self, seated: Document) -> None:
        seat, figure = seated["seat"], seated["figure"]
        found = [pair for pair in figure.get("values", ()) if fold(pair[0]) in _COUNTED]
        house = seat.get("house") or self._houses.get(seat.get("table"), {})
        own = house.get("changes", {}).get("eigenschaften", {})
        attributes = {fold(name) for pair in own.items() if pair[1] is not None for name in pair}
        if moved := [pair for pair in found if fold(pair[0]) not in attributes]:
            counts = {supply["name"]: supply["count"] for supply in figure.get("supplies", ())}
            counts |= {_COUNTED[fold(name)]: count for name, count in moved}
            figure["values"] = [pair for pair in figure["values"] if pair not in moved]
            figure["supplies"] = [{"name": name, "count": n} for name, n in counts.items()]


class _Rules:
    """Tables keep the rulings of FFW that they had, and figures their bonus on Zaubern."""

    def __init__(self) -> None:
        self._latest: dict[int, Document] = {}

    def of_table(self, table: Document) -> None:
        # Undoing a change of rules restores no figure, so all its images follow the same rules.
        self._latest.setdefault(table["id"], table["house"])
        table["house"] = _house_now(table["house"])

    def of_figure(self, seated: Document) -> None:
        seat, values = seated["seat"], seated["figure"].get("values", ())
        house = seat.get("house") or self._latest.get(seat.get("table"))
        for pair in values:
            if house and pair[0] == "Zaubern":
                changes, talent = house.get("changes", {}), dict(values).get("Zt")
                pair[1] += former.casting_bonus(house["preset"], changes, talent)
        if seat.get("house"):
            seat["house"] = _house_now(seat["house"])

    def of_draft(self, draft: Document) -> None:
        _rename_preset(draft)
        if reading := draft.get("reading"):
            reading["house"] = _house_now(reading["house"])


def _spells_of_figure(seated: Document) -> None:
    figure = seated["figure"]
    begun = [casting["spell"]] if (casting := figure.get("casting")) else []
    for spell in (*figure.get("spells", ()), *begun):
        _amounts_to_consequences(spell)


def _amounts_to_consequences(spell: Document) -> None:
    """A spell's damage and healing were fields of their own."""
    forms: Document = {"damage": {"type": "lose", "blow": True}, "healing": {"type": "regain"}}
    if moved := [
        form | {"dice": dice} for key, form in forms.items() if (dice := spell.pop(key, ""))
    ]:
        spell["consequences"] = [*moved, *spell.get("consequences", ())]


def _house_now(house: Document) -> Document:
    changes = former.changes_now(house["preset"], house.get("changes", {}))
    preset = former.preset_now(house["preset"])
    return {"preset": preset, "changes": changes} if changes else {"preset": preset}


def _rename_preset(document: Document) -> None:
    if preset := document.get("preset"):
        document["preset"] = former.preset_now(preset)


# Rewriting


def _rewrite(steps: Steps) -> None:
    """Rewrites rows, and then the journal with its images of rows, from the newest entry back.

    Tables come first each time, so a step for figures can know the rules that held for them.
    """
    for kind in sorted(steps.keys() - {"events"}, key=lambda kind: kind != "tables"):
        name = kind if kind in _OWN_TABLE else "documents"
        table = sql.table(name, _number("id"), sql.column("kind"), sql.column("doc"))
        only = [] if kind in _OWN_TABLE else [table.c.kind == kind]
        for batch in _batches(sql.select(table.c.id, table.c.doc).where(*only)):
            rows = [{"key": key, "doc": _changed(doc, steps[kind])} for key, doc in batch]
            op.get_bind().execute(table.update().where(table.c.id == sql.bindparam("key")), rows)

    def change_outcome(outcome: Document) -> None:
        for event in outcome["events"]:
            for step in steps.get("events", ()):
                step(event)

    def change_images(images: list[Document]) -> None:
        for row in sorted((image["row"] for image in images), key=lambda r: r["kind"] != "tables"):
            if row.get("doc") and row["kind"] in steps:
                row["doc"] = _changed(row["doc"], steps[row["kind"]])

    packed = (sql.column(name, sql.LargeBinary) for name in ("doc", "before"))
    journal = sql.table("journal", _number("seq"), *packed)
    for batch in _batches(sql.select(journal)):
        rows = [
            {
                "key": key,
                "doc": _repacked(doc, change_outcome),
                "before": _repacked(before, change_images),
            }
            for key, doc, before in batch
        ]
        op.get_bind().execute(journal.update().where(journal.c.seq == sql.bindparam("key")), rows)


def _number(name: str) -> sql.ColumnClause[int]:
    return sql.column(name, sql.BigInteger)


def _batches(query: sql.Select[*tuple[Any, ...]]) -> Iterator[Sequence[Any]]:
    """Yields the rows in batches, from the highest value of the first column down."""
    key = query.selected_columns[0]
    page = query = query.order_by(key.desc()).limit(_BATCH)
    while batch := op.get_bind().execute(page).all():
        yield batch
        page = query.where(key < batch[-1][0])


def _changed(text: str, steps: Sequence[Callable[[Any], None]]) -> str:
    """A damaged document stays as it is, so that it does not keep all others from the upgrade."""
    try:
        document = json.decode(text)
        for step in steps:
            step(document["data"])
    except (DecodeError, KeyError):
        return text
    return json.encode(document).decode()


def _repacked(stored: bytes, step: Callable[[Any], None]) -> bytes:
    """1.0.0 wrote plain JSON, and 1.1.0 deflated it. What is neither gets no checksum."""
    try:
        text = packing.inflate(stored) if stored.startswith(packing.MARK) else stored.decode()
        json.decode(text)
    except (zlib.error, UnicodeDecodeError, DecodeError):
        return stored
    return packing.pack(_changed(text, [step]))
