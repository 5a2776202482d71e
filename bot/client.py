"""The bot: the client with every feature's cogs."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import parts
from bot.ui.game_view import game_views
from bot.ui.interactions import controls
from bot.ui.interactions.client import Client, Service
from bot.ui.interactions.options import English


class Bot(Client):
    async def setup_hook(self) -> None:
        game_views()
        await self.outbox.resume(self.serves)
        for module in parts.modules("cog"):
            if cog := getattr(module, "COG", None):
                await self._install(cog(self) if issubclass(cog, Service) else cog())
        self.add_dynamic_items(controls.AnyControl)
        await self.tree.set_translator(English())

    async def _install(self, cog: commands.Cog) -> None:
        """A group that is there already gets this cog's commands too."""
        group = cog.app_command and self.tree.get_command(cog.app_command.name)
        if cog.app_command and isinstance(group, app_commands.Group):
            for command in cog.app_command.commands:
                command.parent = group
                group.add_command(command)
            return
        await self.add_cog(cog)
        if isinstance(cog, Service):
            self.services.append(cog)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type is discord.InteractionType.modal_submit:
            await controls.dispatch(interaction)
