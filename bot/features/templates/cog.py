"""`/vorlage`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.imports import cog as imports
from bot.features.imports.views.messages import with_report
from bot.features.templates import actions, views
from bot.features.templates.controls import SaveTemplate
from bot.ui.interactions.calls import act, perform, run, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest
from rules.names import same

_OWN = Option("Eine deiner Vorlagen", "One of your templates", suggest(actions.own_names))
_OWN_OR_NEW = Option(
    "Der Name; eine Vorlage, die so heißt, wird ersetzt",
    "Its name; a template of that name is replaced",
    suggest(actions.own_names, free=True),
)


class Templates(
    commands.GroupCog,
    group_name="vorlage",
    group_description=say("Deine Vorlagen für Gegner", "Your templates for foes"),
):
    @app_commands.command(
        description=say("Die Werte eines Gegners aufheben", "Keep a foe's values for later")
    )
    @options(
        name=_OWN_OR_NEW,
        werte=Option(
            "Etwa LP 12, AP 15, Keule +7, oder wie im Abenteuer gedruckt",
            "Such as LP 12, AP 15, Keule +7, or as an adventure prints them",
        ),
    )
    async def speichern(
        self, interaction: Interaction, name: str, werte: str, regeln: str | None = None
    ) -> None:
        await perform(interaction, actions.save(name, werte, regeln), private=True)

    @app_commands.command(
        description=say(
            "Lange Werte in ein Formular einfügen, oder eine Vorlage bearbeiten",
            "Paste long values into a form, or edit a template",
        )
    )
    @options(name=_OWN_OR_NEW)
    async def formular(self, interaction: Interaction, name: str = "") -> None:
        async def work() -> Answer:
            blocks = {each.name: each.block for each in await run(interaction, actions.own())}
            known = same(name, blocks)
            return views.editor(known or name, blocks.get(known or "", ""))

        await respond(interaction, work, private=True)

    @app_commands.command(
        description=say(
            "Deine Vorlagen, oder eine mit allen Werten", "Your templates, or one in full"
        )
    )
    @options(name=_OWN)
    async def liste(self, interaction: Interaction, name: str | None = None) -> None:
        if name is None:
            await show(interaction, actions.own(), views.own_list, private=True)
        else:
            await show(interaction, actions.named(name), views.shown, private=True)

    @app_commands.command(description=say("Eine Vorlage löschen", "Delete a template"))
    @options(name=_OWN)
    async def loeschen(self, interaction: Interaction, name: str) -> None:
        await perform(interaction, actions.delete(name), private=True)

    @app_commands.command(
        name="import",
        description=say(
            "Viele Vorlagen aus einer Tabelle holen", "Take many templates from a file"
        ),
    )
    @options(
        datei=Option(
            "CSV oder xlsx mit einer Zeile je Gegner, oder die Datei einer Figur",
            "CSV or xlsx with a row per foe, or a figure's file",
        )
    )
    async def import_(
        self, interaction: Interaction, datei: discord.Attachment, regeln: str | None = None
    ) -> None:
        async def work() -> Answer:
            reading = await imports.read(interaction, datei, regeln, foes=True)
            messages = await act(interaction, actions.add_all(reading))
            return with_report(messages, reading, views.with_values(reading.sheets))

        await respond(interaction, work, private=True)


@on(SaveTemplate, "/vorlage speichern")
async def _save(interaction: Interaction, click: SaveTemplate, name: str, block: str) -> None:
    await perform(interaction, actions.save(name, block), private=True)


COG = Templates
