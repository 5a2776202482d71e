"""Discord's messages as text, with a number on each button and menu entry."""

import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import discord

from bot.demo import wording
from bot.demo.seat import Control, Seat
from bot.demo.server import Server
from bot.ui.message import components_of, text_of
from bot.ui.text import escape, plain

_MENTION = re.compile(r"(?<!\\)<([@#])!?(\d+)>")
_BOLD = re.compile(r"(?<!\\)\*\*(.+?)(?<!\\)\*\*")
_WIDTH = 96


def controls_of(message: discord.Message) -> list[Control]:
    return [control for _, row in _rows(message) for control in row]


def _rows(message: discord.Message) -> Iterator[tuple[str, list[Control]]]:
    """Each with its heading, which only a menu has."""
    for row in components_of(message):
        if not isinstance(row, discord.ActionRow):
            continue
        buttons = [b for b in row.children if isinstance(b, discord.Button) and not b.disabled]
        if buttons:
            yield "", [Control(message, b.custom_id or "", b.label or "") for b in buttons]
        for menu in row.children:
            if isinstance(menu, discord.SelectMenu):
                entries = [Control(message, menu.custom_id, o.label, o.value) for o in menu.options]
                yield f"▾ {menu.placeholder}:", entries


def _looks(message: discord.Message) -> object:
    embeds = [embed.to_dict() for embed in message.embeds]
    return text_of(message), embeds, [control.label for control in controls_of(message)]


class Screen:
    def __init__(self, server: Server) -> None:
        self.server = server
        self._seen: dict[int, object] = {}  # how each message looked
        self._numbered: dict[tuple[int, int], list[Control]] = {}  # by user and channel

    def numbered(self, seat: Seat) -> list[Control]:
        """The controls that this person was last shown here."""
        return self._numbered.get((seat.member.id, seat.place.id), [])

    def skip(self, seat: Seat) -> None:
        self._seen |= {message.id: _looks(message) for message in seat.history()}

    async def show_news(self, seat: Seat) -> None:
        """The tracker changes with nearly every command, and is shown only when it is new."""
        history = seat.history()
        changed = [m for m in history if self._seen.get(m.id) != _looks(m)]
        edited = {m.id for m in changed if m.id in self._seen}
        self._seen |= {message.id: _looks(message) for message in changed}
        await self.show(seat, [m for m in changed if not (m.pinned and m.id in edited)], edited)

    async def show(
        self, seat: Seat, messages: Sequence[discord.Message], edited: set[int] | None = None
    ) -> None:
        controls: list[Control] = []
        for message in messages:
            notes = [
                wording.PRIVATE.format(name=seat.member.name) * message.flags.ephemeral,
                wording.EDITED * (message.id in (edited or ())),
                wording.PINNED * message.pinned,
            ]
            note = ", ".join(filter(None, notes))
            files = [await self._save(attachment) for attachment in message.attachments]
            lines = [*self._text(message).splitlines(), *files, *_numbered(message, controls)]
            edge = "┆" if message.flags.ephemeral else "│"
            print(*(f"{edge} {line}" for line in [f"({note})"] * bool(note) + lines), "", sep="\n")
        for member in self.server.people.values():
            if any(member is seat.member or not c.message.flags.ephemeral for c in controls):
                self._numbered[member.id, seat.place.id] = controls

    def _text(self, message: discord.Message) -> str:
        parts: list[str | None] = [text_of(message)]
        for embed in message.embeds:
            parts += [embed.title and f"**{embed.title}**", embed.description]
            parts += [f"**{field.name}**\n{field.value}" for field in embed.fields]
            parts.append(embed.footer.text)
        text = _MENTION.sub(self._name, "\n".join(filter(None, parts)))
        return plain(_BOLD.sub("\033[1m\\1\033[0m", text) if sys.stdout.isatty() else text)

    def _name(self, mention: re.Match[str]) -> str:
        names = {str(person.id): name for name, person in self.server.people.items()}
        names |= {str(channel.id): name for name, channel in self.server.channels.items()}
        return f"{mention[1]}{escape(names.get(mention[2], mention[2]))}"

    @cached_property
    def _folder(self) -> Path:
        """It outlives the demo, so that the files can be opened afterwards."""
        return Path(tempfile.mkdtemp(prefix="kampfrunde-dateien-"))

    async def _save(self, attachment: discord.Attachment) -> str:
        path = self._folder / Path(attachment.filename).name
        path.write_bytes(await attachment.read())
        return wording.SAVED.format(path=path)


def _numbered(message: discord.Message, controls: list[Control]) -> Iterator[str]:
    """Numbers go on from `controls`, to which the message's own are added."""
    for line, row in _rows(message):
        for control in row:
            controls.append(control)
            entry = f"[{len(controls)}] {control.label}"
            if line and len(line) + len(entry) > _WIDTH:
                yield line
                line = ""
            line = f"{line}  {entry}".lstrip()
        yield line
