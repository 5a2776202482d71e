"""Handles `/angriff`, `/abwehr`, `/heilen` and `/figur ausruesten`."""

from bot.core import suggestions
from bot.features.fight.actions import attack
from bot.features.fight.views.events import VoidHit
from bot.features.fight.views.turn import AnswerBlow
from bot.ui.interactions.calls import perform
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import OF_AN_ATTACK, OWN_FIGURE, Option, options, suggest
from bot.ui.interactions.routes import Routes
from rules.fight.combat import DECLINE
from rules.game import Strike
from rules.games import game_types

routes = Routes()


_ANSWERS = dict.fromkeys(name for game in game_types().values() for name in game.answer_names)
_PATIENT = Option("Eine weitere Figur", "One more figure", suggest(suggestions.targets))


@routes.command("Eine Figur angreifen", "Attack a figure")
@options(**OF_AN_ATTACK, schaden_mod=Option("Zuschlag auf den Schaden", "Added to the damage"))
async def angriff(
    interaction: Interaction,
    ziel: str,
    waffe: str = "",
    art: str = "",
    lage: str = "",
    mod: int = 0,
    abwehr_mod: int = 0,
    schaden_mod: int = 0,
    als: str | None = None,
    wuerfel: str | None = None,
    satz: str | None = None,
) -> None:
    strike = Strike(waffe, art, lage, mod, abwehr_mod, schaden_mod)
    await perform(interaction, attack.attack(ziel, strike, als, wuerfel, satz))


@routes.command("Auf einen Angriff antworten", "Answer an attack")
@options(
    art=Option(
        "Die Antwort (sonst die übliche)",
        "The answer (default: the usual one)",
        choices=[*_ANSWERS, DECLINE],
    )
)
async def abwehr(
    interaction: Interaction,
    art: str | None = None,
    mod: int = 0,
    als: str | None = None,
    wuerfel: str | None = None,
) -> None:
    await perform(interaction, attack.answer(art, mod, als, wuerfel))


@routes.command("FFW: als Heiler einmal im Kampf heilen", "FFW: a Heiler heals, once per fight")
@options(ziel2=_PATIENT, ziel3=_PATIENT)
async def heilen(
    interaction: Interaction,
    ziel: str,
    ziel2: str | None = None,
    ziel3: str | None = None,
    als: str | None = None,
) -> None:
    await perform(interaction, attack.heal(list(filter(None, [ziel, ziel2, ziel3])), als))


@routes.command(
    "Midgard: wechseln, was die Figur in der Hand hat", "Midgard: change what is in hand"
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
async def figur_ausruesten(
    interaction: Interaction,
    waffe: str | None = None,
    zweite: str | None = None,
    als: str | None = None,
) -> None:
    await perform(interaction, attack.equip(waffe, zweite, als))


routes.forward(AnswerBlow, "/abwehr", perform, attack.answer_blow)
routes.forward(VoidHit, "Wirkungslos", perform, attack.void_hit)
