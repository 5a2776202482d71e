"""Builds messages and forms within Discord's limits, and encodes their buttons and menus."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from io import BytesIO
from typing import Any, Self, TypeAlias, TypeVar

import discord
from discord import ui
from msgspec import Struct, convert
from msgspec.structs import astuple

from bot.ui import mentions
from bot.ui.text import plain, shortened, small

log = logging.getLogger(__name__)


class Control(Struct, array_like=True):
    """A subclass's tag and then its fields make the id: `kr:weiter:7`.

    A field that is added later needs a default. At the id's end, defaults are left out.
    """

    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def read(cls, ids: Sequence[object]) -> Self:
        return convert([cls.verb(), *ids], cls, strict=False)

    def given(self, values: Sequence[str]) -> Self:
        """Puts what was chosen or typed into the last field. A tuple takes all of a menu's."""
        if not values:
            return self
        *fields, last = astuple(self)
        return self.read([*fields, values if isinstance(last, tuple) else values[0]])

    def ids(self) -> list[object]:
        values = list(astuple(self))
        for default in reversed(self.__struct_defaults__):
            if values[-1] != default:
                break
            values.pop()
        return [self.verb(), *(int(v) if isinstance(v, bool) else v for v in values)]


class Cancel(Control, tag="abbrechen"):
    """Leaves all as it is."""


class ShowUnposted(Control, tag="nachreichen"):
    """Shows a result that the bot was not allowed to post."""

    ticket: int


class UndoEntry(Control, tag="zurueck"):
    """Undoes that entry, if it is still the last change."""

    ticket: int


class OpenPanel(Control, tag="pult"):
    """Opens the GM's panel, or the sheet of whoever taps."""

    for_gm: bool = False


MAX_TEXT = 2000
MAX_CARD_TEXT = 4000
_MAX_ALT = 1024
MAX_COMPONENTS = 40  # A card takes so many, and five full rows always fit.
MAX_ROWS = 5
ROW_WIDTH = 5  # Discord puts no more buttons into one row.
MAX_OPTIONS = 25
MAX_LABEL = 38  # Discord takes 80 characters on a button, but shows no more than these.
PREFIX = "kr"
PICTURE = "bild.png"
UNIQUE = "~"  # This begins the random last part of a form's id.

Row: TypeAlias = Sequence[ui.Item[Any]]
C = TypeVar("C", bound=Control)


class Accent(IntEnum):
    """An accent is the colour of a card's edge."""

    PLAIN = 0x80848E
    INFO = 0x5865F2
    GOOD = 0x23A55A
    WARNING = 0xF0B232
    BAD = 0xF23F43
    GRAVE = 0x9B59B6


@dataclass
class Message:
    text: str = ""
    rows: Sequence[Row] = ()
    private: bool = False
    files: dict[str, bytes] = field(default_factory=dict)
    alt: str = ""  # This describes the card's picture for screen readers.
    drawing: Callable[[], bytes] | None = None  # This picture follows once the card is sent.
    pings: Sequence[int] = ()
    call: str = ""  # This tells those whom a card pings what to do. Else its text does.
    replaces: bool = False  # The message replaces the one whose button was pressed.
    ticket: int = 0  # The message is the public result of this journal entry.
    accent: int | None = None  # A colour makes a card, which holds more text.

    def parts(self) -> dict[str, Any]:
        """Returns the arguments for `send`. An overlong text is cut and comes whole as a file."""
        text, files = self.text, self.files
        room = MAX_TEXT if self.accent is None else MAX_CARD_TEXT
        if length(text) > room:
            text, files = _excerpt(text, room), {**files, "ganz.txt": plain(text).encode()}
        text = mentions.linked(text, room)
        parts: dict[str, Any] = {"allowed_mentions": _only(map(discord.Object, self.pings))}
        alt = shortened(self.alt, _MAX_ALT if length(self.alt) == len(self.alt) else _MAX_ALT // 2)
        if files:
            parts["files"] = [
                discord.File(BytesIO(data), name, description=alt or None)
                for name, data in files.items()
            ]
        if self.accent is not None:
            return parts | {"view": _card(text, files, alt, self.rows, self.accent)}
        parts["content"] = text
        if self.rows:
            parts["view"] = _view(self.rows)
        return parts

    def changes(self) -> dict[str, Any]:
        """Returns the arguments for `edit`, which must name what is to be removed."""
        parts = self.parts()
        emptied = {"content": None, "view": None, "embed": None}
        return {**emptied, "attachments": parts.pop("files", []), **parts}

    def herald(self) -> "Message | None":
        """Returns the line to send first and then edit into this card, if the card pings.

        A phone's notification shows nothing of a card, but keeps the text that was sent first.
        """
        if self.accent is None or not self.pings:
            return None
        text = " ".join(
            [*(f"<@{user}>" for user in self.pings), shortened(self.call or self.text, 300)]
        )
        return Message(text, private=self.private, pings=self.pings)

    async def illustrated(self) -> "Message | None":
        """Draws the picture off the event loop, and returns the card with it, if that works."""
        assert self.drawing
        try:
            return replace(self, files={PICTURE: await asyncio.to_thread(self.drawing)})
        except Exception:
            log.exception("A picture could not be drawn")
            return None

    def in_place_of(self, sent: discord.Message | None) -> "Message":
        """Discord turns a plain message into a card, but no card back."""
        if sent and sent.flags.components_v2 and self.accent is None:
            return replace(self, accent=Accent.PLAIN)
        return self


def _only(users: Iterable[discord.abc.Snowflake]) -> discord.AllowedMentions:
    """An edit notifies nobody, but those whom it leaves out here lose their highlight."""
    return discord.AllowedMentions(everyone=False, roles=False, users=list(users))


def length(text: str) -> int:
    """Counts in UTF-16 units, which is the stricter way."""
    return len(text.encode("utf-16-le")) // 2


def _excerpt(text: str, room: int) -> str:
    lines = text.split("\n")
    head = _fitting(lines, room - 800) or [shortened(lines[0], 600)]
    tail = _fitting(lines[: len(head) - 1 : -1], 700)[::-1]
    return "\n".join([*head, small("… gekürzt, alles steht in der Datei"), *tail])


def _fitting(lines: Sequence[str], room: int) -> list[str]:
    taken = []
    for text in lines:
        room -= length(text) + 1
        if room < 0:
            break
        taken.append(text)
    return taken


def _view(rows: Sequence[Row]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in row:
            item.row = number
            view.add_item(item)
    view.stop()  # discord.py need not keep the view, since the ids say what a tap means.
    return view


def _card(
    text: str, files: Iterable[str], alt: str, rows: Sequence[Row], accent: int
) -> ui.LayoutView:
    """A card shows only those files that it names."""
    card: ui.Container[Any] = ui.Container(ui.TextDisplay(text), accent_colour=int(accent))
    for name in files:
        url = f"attachment://{name}"
        picture = discord.MediaGalleryItem(url, description=alt or None)
        card.add_item(ui.MediaGallery(picture) if name.endswith(".png") else ui.File(url))
    room = MAX_COMPONENTS - 1 - len(card.children)
    for row in filter(None, rows):
        if (room := room - 1 - len(row)) < 0:
            break
        card.add_item(ui.ActionRow(*row))
    view = ui.LayoutView(timeout=None).add_item(card)
    view.stop()
    return view


def unchanged(message: discord.Message) -> dict[str, Any]:
    """Returns the arguments for an `edit` that sends a message's controls, or a card, again."""
    kind = ui.LayoutView if message.flags.components_v2 else ui.View
    view = kind.from_message(message, timeout=None)
    view.stop()
    return {"view": view, "allowed_mentions": _only(message.mentions)}


def components_of(message: discord.Message) -> Iterator[discord.Component]:
    """Yields a sent message's rows, and the texts of a card."""
    for part in message.components:
        yield from part.children if isinstance(part, discord.Container) else [part]


def controls_on(message: discord.Message, kind: type[C]) -> Iterator[C]:
    """Yields a sent message's controls of that kind."""
    rows = (part for part in components_of(message) if isinstance(part, discord.ActionRow))
    for item in (item for row in rows for item in row.children):
        if (ids := (item.custom_id or "").split(":"))[:2] == [PREFIX, kind.verb()]:
            yield kind.read(ids[2:])


def text_of(message: discord.Message) -> str:
    """Returns what a sent message says, be it a card or not."""
    texts = [p.content for p in components_of(message) if isinstance(p, discord.TextDisplay)]
    return "\n".join(filter(None, [message.content, *texts]))


def squeezed(label: str, limit: int) -> str:
    """Cuts a label in the middle, since a number or a verb at the end tells labels apart."""
    if len(label) <= limit:
        return label
    tail = (limit - 1) // 2
    return f"{label[: limit - 1 - tail].rstrip()}…{label[len(label) - tail :].lstrip()}"


def custom_id(control: Control) -> str:
    return ":".join(map(str, [PREFIX, *control.ids()]))


def in_rows(items: Sequence[ui.Item[Any]], width: int = ROW_WIDTH) -> list[Row]:
    return [items[at : at + width] for at in range(0, len(items), width)]


def button(
    label: str,
    control: Control,
    *,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    disabled: bool = False,
) -> ui.Button[Any]:
    """A click goes to the cog function under `@on` of that control."""
    return ui.Button(
        label=squeezed(label, MAX_LABEL),
        custom_id=custom_id(control),
        style=style,
        disabled=disabled,
    )


def panel_buttons() -> Row:
    return [button("Mein Bogen", OpenPanel()), button("SL-Pult", OpenPanel(for_gm=True))]


def menu(
    placeholder: str,
    options: dict[str, str],
    control: Control,
    *,
    most: int = 1,
    notes: dict[str, str] | None = None,
) -> ui.Select[Any]:
    """`options` holds labels by value; the first 25 show. The handler gets the chosen values.

    `notes` holds a line to stand under a label, by the same value.
    """
    shown = list(options.items())[:MAX_OPTIONS]
    below = {value: shortened(note, 100) for value, note in (notes or {}).items() if note}
    return ui.Select(
        custom_id=custom_id(control),
        placeholder=shortened(placeholder, 150),
        options=[
            discord.SelectOption(
                label=shortened(label, 100), value=value, description=below.get(value)
            )
            for value, label in shown
        ],
        max_values=min(most, len(shown)),
    )


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    hint: str = ""
    value: str = ""
    limit: int = 60
    required: bool = True
    options: dict[str, str] | None = None  # Labels by value make it a menu.
    most: int = 1


def form(title: str, fields: Sequence[Field], control: Control) -> ui.Modal:
    """The handler gets a text for each field: what is typed, or a menu's values with commas."""
    # Where an id repeats, phones show what the earlier form held.
    new_id = f"{custom_id(control)}:{UNIQUE}{secrets.token_hex(4)}"
    modal = ui.Modal(title=shortened(title, 45), custom_id=new_id, timeout=None)
    for entry in fields:
        modal.add_item(ui.Label(text=entry.label, component=_input(entry)))
    modal.stop()  # As with a view, the id alone carries the form across a restart.
    return modal


def _input(entry: Field) -> ui.Item[Any]:
    if entry.options:
        select = menu(entry.hint or "Wählen …", entry.options, Cancel(), most=entry.most)
        select.custom_id, select.required = entry.key, entry.required
        select.min_values = int(entry.required)
        return select
    return ui.TextInput(
        custom_id=entry.key,
        style=discord.TextStyle.long if entry.limit > 100 else discord.TextStyle.short,
        placeholder=shortened(entry.hint, 100) or None,
        default=entry.value[: entry.limit] or None,
        max_length=entry.limit,
        required=entry.required,
    )
