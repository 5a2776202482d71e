"""`/figur import`, with its buttons. The command itself is in the cog of `/figur`."""

import discord

from bot.actions import imports
from bot.actions.imports import ImportReason
from bot.cogs.support import jobs
from bot.cogs.support.calls import act, perform, run
from bot.cogs.support.controls import on
from bot.cogs.support.responder import UNSENT, Answer, Interaction, respond
from bot.importers.reasons import FileReason
from bot.importers.sheets import Reading
from bot.importers.text import MAX_FILE
from bot.views import imports as views
from bot.views.replies import done
from rules.refusal import Refusal

TIME_LIMIT = 20  # seconds


async def fetched(file: discord.Attachment) -> bytes:
    if file.size > MAX_FILE:
        raise Refusal(FileReason.TOO_LARGE)
    try:
        return await file.read()
    except UNSENT:
        raise Refusal(ImportReason.NOT_FETCHED) from None


async def read(interaction: Interaction, file: discord.Attachment, preset: str | None) -> Reading:
    house = await run(interaction, imports.rules_here(preset))
    call = jobs.read_figures(await fetched(file), file.filename, house)
    return await jobs.in_worker(interaction, call, TIME_LIMIT)


async def figures(interaction: Interaction, file: discord.Attachment, preset: str | None) -> None:
    async def work() -> Answer:
        reading = await read(interaction, file, preset)
        if pending := await run(interaction, imports.review(reading)):
            return views.review(pending)
        return views.with_report(await act(interaction, imports.add(reading)), reading)

    await respond(interaction, work)


async def _finish(interaction: Interaction, draft: int, as_new: bool) -> None:
    async def work() -> Answer:
        reading = (await run(interaction, imports.pending(draft))).reading
        job = imports.add(reading, draft) if as_new else imports.confirm(draft)
        messages = views.with_report(await act(interaction, job), reading)
        return [done(), *messages]

    await respond(interaction, work, private=True)


@on("import-ja", "/figur import")
async def _confirm(interaction: Interaction, draft: str) -> None:
    await _finish(interaction, int(draft), as_new=False)


@on("import-neu", "/figur import")
async def _add(interaction: Interaction, draft: str) -> None:
    await _finish(interaction, int(draft), as_new=True)


@on("import-sl", "/figur import")
async def _decide(interaction: Interaction, draft: str, owner: str, admit: str) -> None:
    await perform(interaction, imports.decide(int(draft), int(owner), admit == "1"))
