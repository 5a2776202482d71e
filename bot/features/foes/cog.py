"""`/kampf gegner`, and its form."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.core.running import Job
from bot.features.foes import jobs, views
from bot.features.foes.actions import adding, meaning, measuring
from bot.features.foes.controls import AddFoes
from bot.ui.interactions.calls import act, run
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.slow import in_worker
from bot.ui.interactions.suggesting import suggest
from rules.forecast.sizing import SHARES, Difficulty, Fit

_SECONDS = 30


def difficulty_of(choice: str) -> Difficulty | Literal[""]:
    return next((difficulty for difficulty in SHARES if difficulty == choice), "")


async def size(interaction: Interaction, job: Job[measuring.Order], difficulty: Difficulty) -> Fit:
    order = await run(interaction, job)
    # One seed for all, so that a party that asks again gets the same fight.
    call = jobs.fit(order.setup, order.foes, difficulty, 0)
    return await in_worker(interaction, call, _SECONDS)


async def _add(interaction: Interaction, name: str, block: str | None, how: AddFoes) -> Answer:
    fit, count = None, how.count
    if how.difficulty:
        fit = await size(interaction, measuring.of_one_kind(name, block, count), how.difficulty)
        count = fit.count
    return await act(interaction, adding.add(name, block, count, how.hidden, how.rolled, fit))


class Foes(commands.GroupCog, group_name="kampf"):
    @app_commands.command(
        description=say(
            "Gegner hinzufügen, auch schon vor dem Start", "Add foes, also before the start"
        )
    )
    @options(
        name=Option(
            "Etwa 3 Goblins: aus dem Bestiarium, eine Vorlage, ein NSC oder ein neuer Name",
            "Such as 3 Goblins: from the bestiary, a template, a lasting foe or a new name",
            suggest(meaning.known_names, free=True),
        ),
        werte=Option(
            "Etwa LP 12, AP 9, LR, Keule +7 (1W6); ohne öffnet sich ein Formular",
            "Such as LP 12, AP 9, LR, Keule +7 (1W6); without it a form opens",
        ),
        anzahl=Option("Wie viele, bis 20", "How many, up to 20"),
        verborgen=Option(
            "Bis /kampf aufdecken geheim halten", "Keep secret until /kampf aufdecken"
        ),
        schwierigkeit=Option(
            "Statt anzahl: so viele, wie für die Gruppe passen",
            "Instead of anzahl: as many as suit the party",
            choices=SHARES,
        ),
        auswuerfeln=Option(
            "LP 2W6+4 für jeden würfeln, statt den Mittelwert zu nehmen",
            "Roll LP 2d6+4 for each, instead of taking the mean",
        ),
    )
    async def gegner(
        self,
        interaction: Interaction,
        name: str,
        werte: str | None = None,
        anzahl: int = 1,
        verborgen: bool = False,
        schwierigkeit: str = "",
        auswuerfeln: bool = False,
    ) -> None:
        async def work() -> Answer:
            how = AddFoes(anzahl, verborgen, auswuerfeln, difficulty_of(schwierigkeit))
            if werte is not None:
                return await _add(interaction, name, werte, how)
            wanted = await run(interaction, meaning.wanted(name, anzahl, bool(schwierigkeit)))
            how.count = wanted.count
            if wanted.needs_form:
                return views.editor(wanted, how)
            return await _add(interaction, wanted.name, wanted.block, how)

        await respond(interaction, work, private=True)


@on(AddFoes, "/kampf gegner")
async def _add_foes(interaction: Interaction, click: AddFoes, name: str, block: str) -> None:
    await respond(interaction, lambda: _add(interaction, name, block, click), private=True)


COG = Foes
