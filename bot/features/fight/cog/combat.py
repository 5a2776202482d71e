"""Attacks, spells, the Heiler's healing, and answering."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.features.fight.actions import combat
from bot.features.fight.controls import AnswerBlow
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import ATTACK_KINDS, Option, options, say
from bot.ui.interactions.suggesting import suggest
from rules.combat import DECLINE
from rules.game import Strike
from rules.games import game_types

_ANSWERS = dict.fromkeys(name for game in game_types().values() for name in game.answer_names)
_PATIENT = Option("Eine weitere Figur", "One more figure", suggest(suggestions.targets))


class Combat(commands.Cog):
    @app_commands.command(description=say("Eine Figur angreifen", "Attack a figure"))
    @options(
        waffe=Option(
            "Diese Waffe in die Hand nehmen",
            "Take this weapon in hand",
            suggest(suggestions.of_game, "weapon"),
        ),
        art=Option("FFW: die Art des Angriffs", "FFW: the kind of attack", choices=ATTACK_KINDS),
        lage=Option(
            "Midgard: etwa von hinten",
            "Midgard: a situation, such as von hinten",
            suggest(suggestions.of_game, "situation", several=True),
        ),
        abwehr_mod=Option("Zuschlag auf die Abwehr des Ziels", "Added to the target's defence"),
    )
    async def angriff(
        self,
        interaction: Interaction,
        ziel: str,
        waffe: str = "",
        art: str = "",
        lage: str = "",
        mod: int = 0,
        abwehr_mod: int = 0,
        als: str | None = None,
        wuerfel: str | None = None,
    ) -> None:
        strike = Strike(waffe, art, lage, mod, abwehr_mod)
        await perform(interaction, combat.attack(ziel, strike, als, wuerfel))

    @app_commands.command(description=say("Auf einen Angriff antworten", "Answer an attack"))
    @options(
        art=Option(
            "Die Antwort (sonst die übliche)",
            "The answer (default: the usual one)",
            choices=[*_ANSWERS, DECLINE],
        )
    )
    async def abwehr(
        self,
        interaction: Interaction,
        art: str | None = None,
        mod: int = 0,
        als: str | None = None,
        wuerfel: str | None = None,
    ) -> None:
        await perform(interaction, combat.answer(art, mod, als, wuerfel))

    @app_commands.command(
        description=say(
            "FFW: als Heiler einmal im Kampf heilen", "FFW: a Heiler heals, once per fight"
        )
    )
    @options(ziel2=_PATIENT, ziel3=_PATIENT)
    async def heilen(
        self,
        interaction: Interaction,
        ziel: str,
        ziel2: str | None = None,
        ziel3: str | None = None,
        als: str | None = None,
    ) -> None:
        await perform(interaction, combat.heal(list(filter(None, [ziel, ziel2, ziel3])), als))


@on(AnswerBlow, "/abwehr")
async def _answer(interaction: Interaction, click: AnswerBlow) -> None:
    await perform(
        interaction, combat.answer_blow(click.ticket, click.target, click.answer, click.number)
    )


COG = Combat
