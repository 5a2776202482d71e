"""One person in one channel, or in their direct messages: all that they can do there."""

from dataclasses import dataclass
from typing import Any

import discord
from simcord import ChannelHandle, InteractionResult, MemberActor, OptionError, SetupError

from bot.demo import typed, wording
from bot.demo.mistake import Mistake
from bot.demo.server import Server
from bot.demo.typed import Command


@dataclass(frozen=True)
class Control:
    """A button, or one entry of a menu."""

    message: discord.Message
    custom_id: str
    label: str
    value: str | None = None


@dataclass(frozen=True)
class Seat:
    server: Server
    member: MemberActor
    channel: ChannelHandle | None

    @property
    def place(self) -> ChannelHandle:
        return self.channel or self.member.user.dm_channel

    @property
    def _actor(self) -> Any:
        return self.member if self.channel else self.member.user

    @property
    def _where(self) -> list[ChannelHandle]:
        """SimCord's users take no channel, and its members do."""
        return [self.channel] if self.channel else []

    def history(self) -> list[discord.Message]:
        return [m for m in self.place.history(viewer=self._actor) if not m.is_system()]

    def commands(self) -> dict[str, Command]:
        return typed.commands_of(self.server.bot.tree)

    def command(self, line: str) -> tuple[Command, str]:
        command, rest = typed.find(line, self.commands())
        if command.qualified_name not in self._actor.available_commands(*self._where):
            raise Mistake(wording.ONLY_IN_A_SERVER, command=command.qualified_name)
        return command, rest

    async def send(self, line: str) -> InteractionResult:
        command, rest = self.command(line)
        typed.require_complete(command, given := typed.split(command, rest))
        name, values = command.qualified_name, typed.values(command, given, self.server.person)
        try:
            result: InteractionResult = await self._actor.slash(*self._where, name, **values)
        except OptionError as error:
            raise Mistake(wording.REJECTED, name=error.option, command=name) from None
        return result

    async def suggestions(
        self, command: Command, option: str, text: str, given: dict[str, str]
    ) -> list[str]:
        name, values = command.qualified_name, typed.values(command, given, self.server.person)
        try:
            found = await self._actor.autocomplete(*self._where, name, option, text, **values)
        except OptionError as error:
            raise Mistake(wording.REJECTED, name=error.option, command=name) from None
        return [choice["value"] for choice in found]

    async def press(self, control: Control) -> InteractionResult:
        message, custom_id = control.message, control.custom_id
        actor: MemberActor = self._actor
        try:
            if control.value is None:
                return await actor.click(message, custom_id=custom_id)
            return await actor.select(message, [control.value], custom_id=custom_id)
        except SetupError:
            raise Mistake(wording.BUTTON_IS_GONE) from None

    async def submit(self, opened: InteractionResult, fields: dict[str, Any]) -> InteractionResult:
        result: InteractionResult = await self._actor.submit_modal(opened, fields)
        return result
