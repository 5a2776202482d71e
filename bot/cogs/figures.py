"""`/figur`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.actions import combat, figures, remarks, seats, suggestions
from bot.actions.creation import Draft
from bot.actions.imports import exported
from bot.cogs import creation, imports
from bot.cogs.support.calls import act, conclude, perform, run, show
from bot.cogs.support.controls import on
from bot.cogs.support.options import OWN_FIGURE, Option, options, say
from bot.cogs.support.responder import Answer, Interaction, respond
from bot.cogs.support.suggesting import suggest
from bot.views import doubts, sheets
from bot.views import imports as files
from bot.views.replies import done
from rules.blueprint import Blueprint


class Figures(
    commands.GroupCog, group_name="figur", group_description=say("Deine Figuren", "Your figures")
):
    @app_commands.command(
        description=say(
            "Eine Figur anlegen, geführt oder aus Werten", "Make a figure, guided or from values"
        )
    )
    @options(
        name=Option("Der Name der Figur", "The figure's name"),
        werte=Option(
            "Etwa LP 14, AP 20, Langschwert +10; ohne führe ich dich durch",
            "Such as LP 14, AP 20, Langschwert +10; without it you are guided",
        ),
        rasse=Option(
            "FFW: die Rasse", "FFW: the race", suggest(suggestions.of_builder, True, free=True)
        ),
        spezialisierung=Option(
            "FFW: die Spezialisierung",
            "FFW: the specialisation",
            suggest(suggestions.of_builder, False),
        ),
        zufall=Option(
            "FFW: der Zufall wählt Name, Rasse und, ohne werte, auch die Talente",
            "FFW: chance picks name, race and, without werte, the talents too",
        ),
        nsc=Option(
            "Spielleitung: ein dauerhafter Gegner oder Verbündeter",
            "GM: a lasting foe or ally",
            choices=("gegner", "verbuendet"),
        ),
    )
    async def neu(
        self,
        interaction: Interaction,
        name: str = "",
        werte: str = "",
        regeln: str | None = None,
        rasse: str = "",
        spezialisierung: str = "",
        zufall: bool = False,
        nsc: str | None = None,
    ) -> None:
        draft = Draft(Blueprint(name, rasse, spezialisierung), regeln, nsc, werte)
        await creation.start(interaction, draft, zufall)

    @app_commands.command(description=say("Werte ändern oder ergänzen", "Change or add values"))
    @options(
        werte=Option("Etwa LP 9/14, Klettern +13", "Such as LP 9/14, Klettern +13"), als=OWN_FIGURE
    )
    async def setzen(self, interaction: Interaction, werte: str, als: str | None = None) -> None:
        await perform(interaction, figures.amend(werte, als))

    @app_commands.command(description=say("Die Werte einer Figur zeigen", "Show a figure's sheet"))
    @options(als=Option(OWN_FIGURE.german, OWN_FIGURE.english, suggest(suggestions.known_or_owned)))
    async def zeigen(self, interaction: Interaction, als: str | None = None) -> None:
        user = interaction.user.id
        await show(interaction, figures.sheet(als), lambda found: sheets.shown(*found, user))

    @app_commands.command(
        description=say(
            "Midgard: wechseln, was die Figur in der Hand hat", "Midgard: change what is in hand"
        )
    )
    @options(
        waffe=Option("Die Waffe", "The weapon", suggest(suggestions.of_game, "weapon")),
        zweite=Option(
            "Schild, zweite Waffe oder nichts",
            "Shield, second weapon, or nichts",
            suggest(suggestions.of_game, "second"),
        ),
        als=OWN_FIGURE,
    )
    async def ausruesten(
        self,
        interaction: Interaction,
        waffe: str | None = None,
        zweite: str | None = None,
        als: str | None = None,
    ) -> None:
        await perform(interaction, combat.equip(waffe, zweite, als))

    @app_commands.command(
        description=say(
            "Mit einer deiner Figuren an diesem Tisch spielen",
            "Play one of your figures at this table",
        )
    )
    @options(name=Option("Eine deiner Figuren", "One of your figures", suggest(suggestions.owned)))
    async def waehlen(self, interaction: Interaction, name: str) -> None:
        await perform(interaction, seats.choose(name))

    @app_commands.command(
        description=say("Deine Figuren auf diesem Server", "Your figures in this server")
    )
    async def liste(self, interaction: Interaction) -> None:
        user = interaction.user.id
        await show(
            interaction, figures.own_figures(), lambda found: sheets.own_list(*found, user), True
        )

    @app_commands.command(description=say("Einen Wert streichen", "Drop one value"))
    @options(
        wert=Option(
            "Eine Fertigkeit, Waffe oder ein Zauber",
            "A skill, weapon or spell",
            suggest(suggestions.droppable),
        ),
        als=OWN_FIGURE,
    )
    async def entfernen(self, interaction: Interaction, wert: str, als: str | None = None) -> None:
        await perform(interaction, figures.drop(wert, als))

    @app_commands.command(description=say("Einer Figur einen neuen Namen geben", "Rename a figure"))
    @options(name=Option("Der neue Name", "The new name"), als=OWN_FIGURE)
    async def umbenennen(self, interaction: Interaction, name: str, als: str | None = None) -> None:
        await perform(interaction, figures.rename(name, als))

    @app_commands.command(
        description=say("Eine Figur löschen, nach Rückfrage", "Delete a figure, after asking")
    )
    @options(als=Option(OWN_FIGURE.german, OWN_FIGURE.english, suggest(suggestions.owned)))
    async def loeschen(self, interaction: Interaction, als: str | None = None) -> None:
        await show(interaction, figures.deletable(als), sheets.confirm_deletion, private=True)

    @app_commands.command(
        description=say("Eine Figur als Datei sichern", "Save a figure as a file")
    )
    @options(als=OWN_FIGURE)
    async def export(self, interaction: Interaction, als: str | None = None) -> None:
        await show(interaction, exported(als), lambda found: files.exported(*found), private=True)

    @app_commands.command(
        name="import",
        description=say("Eine Figur aus einer Datei holen", "Take a figure from a file"),
    )
    @options(
        datei=Option(
            "Aus MOAM, MAGUS oder /figur export, oder eine Tabelle (CSV, xlsx)",
            "From MOAM, MAGUS or /figur export, or a spreadsheet (CSV, xlsx)",
        )
    )
    async def import_(
        self, interaction: Interaction, datei: discord.Attachment, regeln: str | None = None
    ) -> None:
        await imports.figures(interaction, datei, regeln)


@on("loeschen", "/figur loeschen")
async def _delete(interaction: Interaction, figure: str) -> None:
    await conclude(interaction, figures.delete(int(figure)))


@on("gemeint", "/figur setzen")
async def _answer(interaction: Interaction, ticket: str, number: str, choice: str) -> None:
    """The next question takes this one's place."""

    async def work() -> Answer:
        asked = int(ticket), int(number)
        following = await run(interaction, remarks.following(*asked))
        if choice.isdecimal():
            told = await act(interaction, remarks.answer(*asked, int(choice)))
        else:
            told = [] if following else [doubts.left_open()]
        if following:
            told.insert(0, doubts.asked(following))
        elif not told[0].private:
            told.insert(0, done())
        told[0].replaces = True
        return told

    await respond(interaction, work, private=True)


COG = Figures
