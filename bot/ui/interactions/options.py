"""Describes commands' options in both languages, and gives them their suggestions."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.core import suggestions
from bot.core.running import Job
from bot.ui.interactions.calls import run
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.pace import DATABASE_FAILED
from bot.ui.interactions.responder import PATIENCE
from bot.ui.interactions.routes import say
from rules.games import game_types, presets
from rules.names import fold, near
from rules.refusal import Refusal

Suggester: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

_MOST, _LONGEST = 25, 100


def suggest(
    source: Callable[..., Job[list[str]]], *more: object, several: bool = False, free: bool = False
) -> Suggester:
    """Makes an autocomplete.

    `several` completes the last item of a list; `free` allows any text.

    Enter may take the first suggestion, so that one must mean what was typed.
    """

    async def choices(interaction: Interaction, typed: str) -> list[Choice[str]]:
        given = {name: str(value) for name, value in interaction.namespace if value}
        try:
            async with asyncio.timeout(PATIENCE):  # Suggestions cannot be deferred.
                names = await run(interaction, source(given, *more))
        except (Refusal, TimeoutError, *DATABASE_FAILED):
            names = []
        before, comma, last = typed.rpartition(",") if several else ("", "", typed)
        texts = [f"{before}{comma} {name}".strip() for name in _matching(last, names, not free)]
        if free and typed.strip():
            texts.insert(0, typed.strip())
        fitting = [text for text in dict.fromkeys(texts) if len(text) <= _LONGEST]
        return [Choice(name=text, value=text) for text in fitting[:_MOST]]

    return choices


def _matching(typed: str, names: list[str], or_near: bool) -> list[str]:
    key = fold(typed)
    found = [name for name in names if key in fold(name)]
    found.sort(key=lambda name: (fold(name) != key, not fold(name).startswith(key)))
    return found or (near(typed[:_LONGEST], names) if or_near else [])


Callback = TypeVar("Callback", bound=Callable[..., Any])


class English(app_commands.Translator):
    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        return string.extras.get("english") if locale.value.startswith("en") else None


@dataclass(frozen=True)
class Option:
    german: str
    english: str
    suggests: Suggester | None = None
    choices: Iterable[str] = ()


_RECURRING = {
    "als": Option(
        "Die Figur, die handelt (sonst deine aktive)",
        "The figure that acts (default: your active one)",
        suggest(suggestions.controlled),
    ),
    "ziel": Option(
        "Eine Figur an diesem Tisch", "A figure at this table", suggest(suggestions.targets)
    ),
    "mod": Option("Zuschlag auf den Wurf, etwa 2 oder -4", "Added to the roll, such as 2 or -4"),
    "wuerfel": Option(
        "Augen deiner echten Würfel, etwa 13 4", "Faces of your real dice, such as 13 4"
    ),
    "grund": Option("Wofür? Steht mit im Ergebnis", "What for? Shown with the result"),
    "satz": Option(
        "Ein Satz von dir zu diesem Zug, bis 200 Zeichen",
        "A sentence of yours on this move, up to 200 characters",
    ),
    "regeln": Option("Das Regelwerk", "The rule set", choices=presets()),
    "gegen": Option(
        "Zielwert; in FFW auch leicht, normal oder schwierig",
        "Target number; in FFW also leicht, normal or schwierig",
        suggest(suggestions.difficulties, free=True),
    ),
}
_KINDS = dict.fromkeys(kind for game in game_types().values() for kind in game.attack_kinds)
OF_AN_ATTACK = {
    "waffe": Option("Mit dieser Waffe", "With this weapon", suggest(suggestions.of_game, "weapon")),
    "art": Option("FFW: die Art des Angriffs", "FFW: the kind of attack", choices=_KINDS),
    "lage": Option(
        "Midgard: die Lage beim Angriff, etwa von hinten",
        "Midgard: the attack's situation, such as von hinten",
        suggest(suggestions.of_game, "situation", several=True),
    ),
    "abwehr_mod": Option("Zuschlag auf die Abwehr des Ziels", "Added to the target's defence"),
}
OWN_FIGURE = Option(
    "Die Figur (sonst deine aktive)",
    "The figure (default: your active one)",
    suggest(suggestions.controlled_or_owned),
)


def options(**own: Option) -> Callable[[Callback], Callback]:
    """Describes each option of a command, by `own` or as the recurring one of its name."""

    def apply(callback: Callback) -> Callback:
        names = list(inspect.signature(callback).parameters)
        for name in names[names.index("interaction") + 1 :]:
            option = own.get(name) or _RECURRING[name]
            app_commands.describe(**{name: say(option.german, option.english)})(callback)
            if option.suggests:
                app_commands.autocomplete(**{name: option.suggests})(callback)
            if choices := [Choice(name=choice, value=choice) for choice in option.choices]:
                app_commands.choices(**{name: choices})(callback)
        return callback

    return apply


ONE_OR_ALL = Option(
    "Nur diese Figur (sonst alle)", "Only this figure (default: all)", suggest(suggestions.targets)
)
SEVERAL = Option(
    "Eine Figur oder mehrere: Ork 3-7, Orks, alle Gegner, alle",
    "One figure or several: Ork 3-7, Orks, alle Gegner, alle",
    suggest(suggestions.several_targets, several=True),
)
