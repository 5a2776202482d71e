"""`/wurf`, and the buttons of secret rolls."""

from discord import app_commands
from discord.ext import commands

from bot.features.dice import actions, views
from bot.features.dice.controls import PeekAtRoll, ShowRoll
from bot.ui.interactions.calls import conclude, perform, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.suggesting import suggest


class Rolls(commands.Cog):
    @app_commands.command(
        description=say("Würfeln oder eine Probe machen", "Roll dice or make a check")
    )
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @options(
        ausdruck=Option(
            "Etwa 2W6+3, Klettern+2, EW+12 oder ein Makro",
            "Such as 2d6+3, Klettern+2, EW+12 or a macro",
            suggest(actions.rollable, free=True),
        ),
        anzahl=Option("Wie oft, bis 20", "How many times, up to 20"),
        sicht=Option("Wer den Wurf sieht", "Who sees the roll", choices=actions.AUDIENCES),
        als=Option(
            "Die Figur (sonst deine aktive), mehrere mit Kommas, oder alle",
            "The figure (default: your active one), several with commas, or alle",
            suggest(actions.rollers, several=True),
        ),
    )
    async def wurf(
        self,
        interaction: Interaction,
        ausdruck: str,
        grund: str | None = None,
        gegen: str | None = None,
        anzahl: int = 1,
        sicht: str = "alle",
        als: str | None = None,
        wuerfel: str | None = None,
    ) -> None:
        job = actions.roll(ausdruck, grund, gegen, anzahl, sicht, als, wuerfel)
        await perform(interaction, job, private=sicht != "alle")


@on(ShowRoll, "/wurf")
async def _reveal(interaction: Interaction, click: ShowRoll) -> None:
    await conclude(interaction, actions.reveal(click.ticket))


@on(PeekAtRoll)
async def _peek(interaction: Interaction, click: PeekAtRoll) -> None:
    await show(interaction, actions.peek(click.ticket), views.secret_roll, private=True)


COG = Rolls
