"""`/figur neu`, and every click and form on its guided way."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from discord import app_commands
from discord.ext import commands

from bot.features.creation.actions import drafts
from bot.features.creation.actions.drafts import Draft, Progress
from bot.features.creation.views import pages, questions
from bot.features.creation.views.points import CHANCE, NAMED, OTHER
from bot.features.figures.actions import sheets
from bot.ui.interactions.calls import act, concluded, perform, run, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest
from rules.blueprint import Blueprint
from rules.refusal import Refusal

P = ParamSpec("P")


async def start(interaction: Interaction, draft: Draft, by_chance: bool) -> None:
    secret = draft.role == "gegner"
    if by_chance:
        await perform(interaction, drafts.by_chance(draft), secret)
    elif draft.block and draft.blueprint.name:
        job = sheets.create(draft.blueprint, draft.block, draft.preset, draft.role)
        await perform(interaction, job, secret)
    else:
        await show(interaction, drafts.begin(draft), pages.opening, private=True)


def _step(
    verb: str,
) -> Callable[[Callable[Concatenate[Interaction, int, P], Awaitable[Answer]]], None]:
    """Registers a function from a click or form on a draft to its answer."""

    def register(work: Callable[Concatenate[Interaction, int, P], Awaitable[Answer]]) -> None:
        @on(verb, "/figur neu")
        @wraps(work)
        async def handle(
            interaction: Interaction, draft: str, /, *given: P.args, **more: P.kwargs
        ) -> None:
            await respond(interaction, lambda: work(interaction, int(draft), *given, **more), True)

    return register


async def _finish(interaction: Interaction, progress: Progress) -> Answer:
    """A refusal leaves the draft on show, to be corrected."""
    try:
        messages = await act(interaction, drafts.finish(progress.id, pages.block_of(progress)))
    except Refusal as refusal:
        return pages.page(await run(interaction, drafts.refit(progress.id)), refusal)
    return concluded(interaction, messages)


@_step("neu_spiel")
async def _game(interaction: Interaction, draft: int, preset: str) -> Answer:
    return pages.opening(await run(interaction, drafts.choose_game(draft, preset)))


@_step("neu_zug")
async def _move(interaction: Interaction, draft: int, move: str, value: str = CHANCE) -> Answer:
    if value == OTHER:
        return pages.race_form(await run(interaction, drafts.progress(draft)))
    chosen = "" if value == CHANCE else value.removeprefix(NAMED)
    return pages.page(await run(interaction, drafts.choose(draft, move, chosen)))


@_step("neu_rasse")
async def _race(interaction: Interaction, draft: int, race: str) -> Answer:
    return pages.page(await run(interaction, drafts.choose(draft, "rasse", race)))


@_step("neu_name")
async def _ask_name(interaction: Interaction, draft: int) -> Answer:
    return pages.name_form(await run(interaction, drafts.progress(draft)), is_last=False)


@_step("neu_benannt")
async def _name(interaction: Interaction, draft: int, is_last: str, name: str) -> Answer:
    progress = await run(interaction, drafts.note(draft, {}, name))
    return await _finish(interaction, progress) if int(is_last) else pages.page(progress)


@_step("neu_fertig")
async def _done(interaction: Interaction, draft: int) -> Answer:
    progress = await run(interaction, drafts.progress(draft))
    if progress.problem or not progress.draft.blueprint.name:
        return pages.name_form(progress, is_last=True)
    return await _finish(interaction, progress)


@_step("neu_werte")
async def _ask_block(interaction: Interaction, draft: int) -> Answer:
    return pages.block_form(await run(interaction, drafts.progress(draft)))


@_step("neu_block")
async def _block(interaction: Interaction, draft: int, name: str, block: str) -> Answer:
    return await _finish(interaction, await run(interaction, drafts.note(draft, {}, name, block)))


@_step("neu_thema")
async def _topic(interaction: Interaction, draft: int, at: str, value: str = "") -> Answer:
    progress = await run(interaction, drafts.progress(draft))
    keys = [question.key for question in questions.topics(progress)[int(at)].questions]
    chosen = value.removeprefix(NAMED) if value.startswith(NAMED) else None
    if value == questions.NONE or (chosen and len(keys) == 1):
        answers = dict.fromkeys(keys, chosen or "")
        return pages.page(await run(interaction, drafts.note(draft, answers)))
    return questions.topic_form(progress, int(at), chosen)


@_step("neu_antwort")
async def _answers(interaction: Interaction, draft: int, at: str, *typed: str) -> Answer:
    before = await run(interaction, drafts.progress(draft))
    name, *texts, block = typed if at == "0" else (None, *typed, None)
    keys = [question.key for question in questions.topics(before)[int(at)].questions]
    answers = {key: text or "" for key, text in zip(keys, texts, strict=True)}
    progress = await run(interaction, drafts.note(draft, answers, name, block))
    # A name and a whole stat block are as good as the command with both.
    if name and block and not (progress.draft.answers or before.draft.answers):
        return await _finish(interaction, progress)
    return pages.page(progress)


class Creation(commands.GroupCog, group_name="figur"):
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
            "FFW: die Rasse", "FFW: the race", suggest(drafts.of_builder, True, free=True)
        ),
        spezialisierung=Option(
            "FFW: die Spezialisierung",
            "FFW: the specialisation",
            suggest(drafts.of_builder, False),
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
        await start(interaction, draft, zufall)


COG = Creation
