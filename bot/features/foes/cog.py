"""`/kampf gegner`, and its form."""

from discord import app_commands
from discord.ext import commands

from bot.features.foes import actions as suggestions
from bot.features.foes import views as foes
from bot.features.foes.controls import AddFoes
from bot.ui.interactions.calls import act, perform, run
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest


class Foes(commands.GroupCog, group_name="kampf"):
    @app_commands.command(
        description=say(
            "Gegner hinzufügen, auch schon vor dem Start", "Add foes, also before the start"
        )
    )
    @options(
        name=Option(
            "Ein neuer Name, eine Vorlage oder ein NSC",
            "A new name, a template or a lasting foe",
            suggest(suggestions.known_names, free=True),
        ),
        werte=Option(
            "Etwa LP 12, AP 9, LR, Keule +7 (1W6); ohne öffnet sich ein Formular",
            "Such as LP 12, AP 9, LR, Keule +7 (1W6); without it a form opens",
        ),
        anzahl=Option("Wie viele, bis 20", "How many, up to 20"),
        verborgen=Option(
            "Bis /kampf aufdecken geheim halten", "Keep secret until /kampf aufdecken"
        ),
    )
    async def gegner(
        self,
        interaction: Interaction,
        name: str,
        werte: str | None = None,
        anzahl: int = 1,
        verborgen: bool = False,
    ) -> None:
        async def work() -> Answer:
            if werte is None and (
                game := await run(interaction, suggestions.needs_block(name, anzahl))
            ):
                return foes.foe(game, name, anzahl, verborgen)
            return await act(interaction, suggestions.add(name, werte, anzahl, verborgen))

        await respond(interaction, work, private=True)


@on(AddFoes, "/kampf gegner")
async def _add_foes(interaction: Interaction, click: AddFoes, name: str, block: str) -> None:
    await perform(
        interaction, suggestions.add(name, block, click.count, click.hidden), private=True
    )


COG = Foes
