"""`/effekt`."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.effects import actions
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.suggesting import suggest
from rules.figure import Effect

DURATION = Option(
    "Etwa 3 Runden, 10 min, 8 h oder 1W6 Tage",
    "Such as 3 Runden, 10 min, 8 h or 1W6 Tage",
    suggest(actions.durations, free=True),
)
_TARGETS = Option(
    "Eine Figur oder mehrere, etwa Ork 1-3 oder alle Gegner",
    "A figure or several, such as Ork 1-3 or alle Gegner",
    suggest(suggestions.several_targets, several=True),
)


class Effects(
    commands.GroupCog,
    group_name="effekt",
    group_description=say("Effekte wie Gift oder Segen", "Effects such as poison or a blessing"),
):
    @app_commands.command(
        description=say("Einen Effekt auf eine Figur legen", "Put an effect on a figure")
    )
    @options(
        ziel=_TARGETS,
        name=Option(
            "Ein Zustand wie schlafend, oder ein eigener Name wie Gift",
            "A condition such as schlafend, or a name of your own such as Gift",
            suggest(actions.condition_names, free=True),
        ),
        dauer=DURATION,
        runden=Option(
            "Für so viele Züge der Figur (sonst dauerhaft)",
            "For that many of its turns (default: lasting)",
        ),
        angriff=Option("Zuschlag auf ihre Angriffe", "Added to its attacks"),
        abwehr=Option("Zuschlag auf ihre Abwehr", "Added to its defence"),
        schaden=Option(
            "Am Ende jedes ihrer Züge, etwa 1W6", "At the end of each of its turns, such as 1d6"
        ),
    )
    async def setzen(
        self,
        interaction: Interaction,
        ziel: str,
        name: str,
        runden: int | None = None,
        angriff: int = 0,
        abwehr: int = 0,
        schaden: str = "",
        dauer: str | None = None,
    ) -> None:
        effect = Effect(name, runden, angriff, abwehr, schaden)
        await perform(interaction, actions.add_effect(ziel, effect, dauer))

    @app_commands.command(description=say("Einen Effekt beenden", "End an effect"))
    @options(ziel=_TARGETS, name=Option("Der Effekt", "The effect", suggest(actions.effect_names)))
    async def entfernen(self, interaction: Interaction, ziel: str, name: str) -> None:
        await perform(interaction, actions.remove_effect(ziel, name))


COG = Effects
