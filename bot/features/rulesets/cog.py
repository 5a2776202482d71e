"""`/regeln`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.outcome import Caller
from bot.core.running import Job
from bot.core.suggestions import Given
from bot.features.imports.cog import fetched
from bot.features.rulesets import actions, jobs
from bot.features.rulesets.views.file import exported
from bot.features.rulesets.views.pages import look_up, overview, topics
from bot.importers import rule_files
from bot.store.engine import Database
from bot.ui.interactions import slow
from bot.ui.interactions.calls import act, perform, run, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest
from bot.ui.message import Message
from rules.games import presets

_READING_LIMIT = 10  # seconds
_PRESET = Option(
    "Ein anderes Regelwerk als das des Tischs", "Another rule set than the table's", None, presets()
)


def _topics(given: Given) -> Job[list[str]]:
    async def job(database: Database, caller: Caller) -> list[str]:
        preset = given.get("regeln") if given.get("regeln") in presets() else None
        return topics(await actions.in_force(preset)(database, caller))

    return job


class RuleSets(
    commands.GroupCog,
    group_name="regeln",
    group_description=say("Regeln nachschlagen und ändern", "Look rules up and change them"),
):
    @app_commands.command(
        description=say(
            "Eine Regel nachschlagen, mit Wert und Herkunft",
            "Look a rule up, with its value and origin",
        )
    )
    @options(
        regel=Option(
            "Ein Wort, etwa Initiative; ohne: was dieser Tisch geändert hat",
            "A word, such as Initiative; without it: what this table has changed",
            suggest(_topics, free=True),
        ),
        regeln=_PRESET,
    )
    async def zeigen(
        self, interaction: Interaction, regel: str = "", regeln: str | None = None
    ) -> None:
        await show(
            interaction,
            actions.in_force(regeln),
            lambda houses: Message(look_up(houses, regel) if regel.strip() else overview(houses)),
        )

    @app_commands.command(description=say("Spielleitung: eine Regel ändern", "GM: change one rule"))
    @options(
        regel=Option(
            "Der Schlüssel, etwa ermuedung.aktiv oder waffen.Sense.schaden",
            "The key, such as ermuedung.aktiv or waffen.Sense.schaden",
            suggest(actions.keys, free=True),
        ),
        wert=Option(
            "Der neue Wert; standard setzt zurück",
            "The new value; standard resets it",
            suggest(actions.values, free=True),
        ),
    )
    async def setzen(self, interaction: Interaction, regel: str, wert: str) -> None:
        await perform(interaction, actions.set_value(regel, wert))

    @app_commands.command(
        description=say("Das Regelwerk als TOML-Datei", "The rule set as a TOML file")
    )
    @options(regeln=_PRESET)
    async def export(self, interaction: Interaction, regeln: str | None = None) -> None:
        await show(interaction, actions.in_force(regeln), exported, private=True)

    @app_commands.command(
        name="import",
        description=say(
            "Spielleitung: das Regelwerk aus einer Datei laden", "GM: load the rule set from a file"
        ),
    )
    @options(datei=Option("Eine TOML-Datei wie von /regeln export", "A TOML file, as exported"))
    async def import_(self, interaction: Interaction, datei: discord.Attachment) -> None:
        async def work() -> Answer:
            current = await run(interaction, actions.changeable())
            rule_files.require_size(datei.size)
            call = jobs.read_rules(await fetched(datei), current)
            house = await slow.in_worker(interaction, call, _READING_LIMIT)
            return await act(interaction, actions.adopt(house))

        await respond(interaction, work)


COG = RuleSets
