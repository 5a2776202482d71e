"""The bot is the client with every feature's cogs."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot import parts
from bot.ui.interactions import controls
from bot.ui.interactions.client import Client
from bot.ui.interactions.options import English
from bot.ui.interactions.routes import everywhere, say
from bot.ui.interactions.sending import TOO_LATE

# Any feature may add commands to a group.
_GROUPS = {
    "figur": say("Deine Figuren", "Your figures"),
    "kampf": say("Kämpfe leiten", "Run fights"),
    "kritisch": say("Kritische Erfolge und Patzer", "Criticals and fumbles"),
    "tisch": say("Das Spiel in diesem Kanal", "The game in this channel"),
    "regeln": say("Regeln nachschlagen und ändern", "Look rules up and change them"),
    "effekt": say("Effekte wie Gift oder Segen", "Effects such as poison or a blessing"),
    "vorrat": say("Geld, Punkte, Pfeile und Tränke", "Money, points, arrows and potions"),
    "daten": say("Was der Bot über dich speichert", "What the bot holds on you"),
    "vorlage": say("Deine Vorlagen für Gegner", "Your templates for foes"),
    "begegnung": say("Fertige und gespeicherte Begegnungen", "Ready and saved encounters"),
    "zauberbuch": say("Was Zauber kosten und bewirken", "What spells cost and do"),
    "makro": say("Deine eigenen Würfe mit Namen", "Your own named rolls"),
}


def _is_a_fault(record: logging.LogRecord) -> bool:
    """It is no fault that suggestions come too late, since the user has typed on."""
    return getattr(record.exc_info and record.exc_info[1], "code", None) != TOO_LATE


class Bot(Client):
    async def setup_hook(self) -> None:
        logging.getLogger("discord.app_commands.tree").addFilter(_is_a_fault)
        await self.outbox.resume(self.serves)
        for name, description in _GROUPS.items():
            self.groups[name] = app_commands.Group(name=name, description=description)
            self.tree.add_command(self.groups[name])
        for name in ("daten", "makro"):
            everywhere(self.groups[name])
        for extension in parts.EXTENSIONS:
            await self.load_extension(extension)
        self.add_routes(controls.routes)
        await self.tree.set_translator(English())

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        """A `DynamicItem` would first rebuild the tapped message's whole view."""
        if "custom_id" in (interaction.data or {}):
            await controls.dispatch(interaction)
