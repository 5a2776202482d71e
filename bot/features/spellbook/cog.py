"""`/zauberbuch`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.imports.cog import TIME_LIMIT, fetched
from bot.features.spellbook import jobs, views
from bot.features.spellbook.actions import pages
from bot.ui.interactions import slow
from bot.ui.interactions.calls import act, perform, run, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest


class Spellbooks(
    commands.GroupCog,
    group_name="zauberbuch",
    group_description=say("Was Zauber kosten und bewirken", "What spells cost and do"),
):
    @app_commands.command(description=say("Einen Zauber nachschlagen", "Look a spell up"))
    @options(
        name=Option(
            "Der Zauber; ohne: eine Übersicht",
            "The spell; without it: an overview",
            suggest(pages.spell_names),
        )
    )
    async def zeigen(self, interaction: Interaction, name: str | None = None) -> None:
        if name is None:
            await show(interaction, pages.opened(), views.overview, private=True)
        else:
            await show(interaction, pages.named(name), lambda it: views.page(*it), private=True)

    @app_commands.command(
        description=say(
            "Spielleitung: einen Zauber eintragen oder ändern", "GM: enter or change a spell"
        )
    )
    @options(
        name=Option("Der Zauber", "The spell", suggest(pages.spell_names, free=True)),
        werte=Option(
            "Etwa 2 AP, Geist, schlafend 10 min; standard setzt zurück",
            "Such as 2 AP, Geist, schlafend 10 min; standard resets it",
            suggest(pages.present_terms, free=True),
        ),
    )
    async def setzen(self, interaction: Interaction, name: str, werte: str) -> None:
        await perform(interaction, pages.enter(name, werte))

    @app_commands.command(
        name="import",
        description=say(
            "Spielleitung: Zauber aus einer Datei laden", "GM: load spells from a file"
        ),
    )
    @options(
        datei=Option(
            "Ein Katalog aus MAGUS wie Arkanum.xml, oder eine Tabelle (CSV, xlsx)",
            "A catalogue from MAGUS such as Arkanum.xml, or a spreadsheet (CSV, xlsx)",
        )
    )
    async def import_(self, interaction: Interaction, datei: discord.Attachment) -> None:
        async def work() -> Answer:
            house = await run(interaction, pages.changeable())
            call = jobs.read_spells(await fetched(datei), house)
            catalogue = await slow.in_worker(interaction, call, TIME_LIMIT)
            return await act(interaction, pages.add_all(catalogue))

        await respond(interaction, work)

    @app_commands.command(description=say("Alle Zauber als Tabelle", "All spells as a spreadsheet"))
    async def export(self, interaction: Interaction) -> None:
        await show(interaction, pages.opened(), views.exported, private=True)


COG = Spellbooks
