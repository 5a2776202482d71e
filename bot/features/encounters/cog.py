"""`/begegnung`."""

from discord import app_commands
from discord.ext import commands

from bot.features.encounters import actions, views
from bot.features.encounters.controls import FetchEncounter
from bot.features.encounters.stored import SavedEncounter
from bot.features.foes.cog import difficulty_of, size
from bot.ui.interactions.calls import act, perform, run, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest
from rules.forecast.sizing import SHARES, Difficulty, Fit


async def measure(interaction: Interaction, name: str, difficulty: Difficulty) -> Fit:
    """The size of that ready encounter for this party."""
    return await size(interaction, actions.to_measure(name), difficulty)


async def _fetch(interaction: Interaction, name: str, choice: str = "") -> None:
    async def work() -> Answer:
        found = await run(interaction, actions.meant(name, bool(choice)))
        if isinstance(found, SavedEncounter):
            return await act(interaction, actions.bring_saved(found))
        fit = await measure(interaction, found.name, difficulty_of(choice) or "fordernd")
        return await act(interaction, actions.bring_ready(found.name, fit))

    await respond(interaction, work, private=True)


class Encounters(
    commands.GroupCog,
    group_name="begegnung",
    group_description=say("Fertige und gespeicherte Begegnungen", "Ready and saved encounters"),
):
    @app_commands.command(
        description=say(
            "Alle Gegner einer Begegnung in die Szene holen", "Bring in all foes of an encounter"
        )
    )
    @options(
        name=Option(
            "Eine fertige oder eine deiner Begegnungen",
            "A ready encounter, or one of yours",
            suggest(actions.all_names),
        ),
        schwierigkeit=Option(
            "Für eine fertige Begegnung (sonst fordernd)",
            "For a ready encounter (default: fordernd)",
            choices=SHARES,
        ),
    )
    async def holen(self, interaction: Interaction, name: str, schwierigkeit: str = "") -> None:
        await _fetch(interaction, name, schwierigkeit)

    @app_commands.command(
        description=say(
            "Die Gegner dieser Szene aufheben, auch die verborgenen",
            "Keep this scene's foes for later, the hidden ones too",
        )
    )
    @options(
        name=Option(
            "Der Name; eine Begegnung, die so heißt, wird ersetzt",
            "Its name; an encounter of that name is replaced",
            suggest(actions.own_names, free=True),
        )
    )
    async def speichern(self, interaction: Interaction, name: str) -> None:
        await perform(interaction, actions.save(name), private=True)

    @app_commands.command(
        description=say("Deine und die fertigen Begegnungen", "Your encounters and the ready ones")
    )
    async def liste(self, interaction: Interaction) -> None:
        await show(interaction, actions.shelves(), views.overview, private=True)

    @app_commands.command(description=say("Eine Begegnung löschen", "Delete an encounter"))
    @options(
        name=Option("Eine deiner Begegnungen", "One of your encounters", suggest(actions.own_names))
    )
    async def loeschen(self, interaction: Interaction, name: str) -> None:
        await perform(interaction, actions.delete(name), private=True)


@on(FetchEncounter, "/begegnung holen")
async def _chosen(interaction: Interaction, click: FetchEncounter, name: str) -> None:
    await _fetch(interaction, name)


COG = Encounters
