"""Handles `/losspielen` and `/hilfe`, and the taps on their cards."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import discord

from bot.core.reasons import require_fresh
from bot.features.figures.actions.creation import Draft
from bot.features.figures.cog import creation
from bot.features.foes.actions.adding import FoesMeasured
from bot.features.foes.cog import measure
from bot.features.guide.actions import start as actions
from bot.features.guide.actions.help import guidance
from bot.features.guide.actions.panel import GM, desk
from bot.features.guide.actions.start import Lobby, StartReason
from bot.features.guide.views import panel, start
from bot.features.guide.views.help import TurnPage, page, topics
from bot.features.imports import cog as imports
from bot.features.table.actions import tables
from bot.features.table.views.table import offer
from bot.ui.interactions.calls import act, conclude, run, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.options import Option, options
from bot.ui.interactions.responder import Answer, answering, respond
from bot.ui.interactions.routes import Routes, everywhere
from bot.ui.message import Message
from bot.ui.viewer import CHANNEL
from bot.ui.wording import told
from rules.capabilities import Blueprint
from rules.games import presets
from rules.refusal import Refusal
from rules.ruleset.former import preset_now

routes = Routes()


_COMMAND = "/losspielen"


def _next_card(lobby: Lobby | None) -> Message:
    """Picks the card for what is still missing: a table, figures or Gegner."""
    if lobby is None:
        return start.games()
    has_heroes = any(figure in lobby.seated for figure in lobby.party)
    if lobby.is_gm and has_heroes and not lobby.world.scene.round:
        return start.encounters(lobby)
    return start.figures(lobby)


@routes.command(
    "In einer Minute zum Kampf: Spiel, Figuren und Gegner per Knopf",
    "A fight in a minute: game, figures and foes by buttons",
)
@answering()
async def losspielen(interaction: Interaction) -> Answer:
    lobby = await run(interaction, actions.lobby())
    kept = [] if lobby else await run(interaction, tables.on_offer())
    return [_next_card(lobby), *([offer(kept)] if kept else [])]


@routes.command("Dein nächster Schritt, und wie alles geht", "Your next step, and how things work")
@everywhere
@options(thema=Option("Worüber du mehr wissen willst", "What to explain", choices=topics()))
async def hilfe(interaction: Interaction, thema: str | None = None) -> None:
    await _show(interaction, thema)


async def _lobby(interaction: Interaction) -> Lobby:
    if not (lobby := await run(interaction, actions.lobby())):
        raise Refusal(StartReason.OTHER_TABLE)
    return lobby


@routes.on(start.OpenTable, _COMMAND)
@answering()
async def _open(interaction: Interaction, click: start.OpenTable, chosen: str = "") -> Answer:
    preset = preset_now(chosen or click.preset)
    require_fresh(preset in presets())
    result, *_ = await act(interaction, actions.open_table(preset))
    card = start.figures(await _lobby(interaction))
    return replace(card, replaces=True, ticket=result.ticket)


@routes.on(start.TakeFigure, _COMMAND)
@answering()
async def _take(interaction: Interaction, click: start.TakeFigure) -> Answer:
    results = await act(interaction, actions.take(click.table, click.name))
    lobby = await _lobby(interaction)
    waits = any(figure.owner == interaction.user.id for figure in lobby.asking)
    sheet = []
    if lobby.own and not waits:
        sheet.append(panel.with_glossary(await run(interaction, desk(lobby.own.id))))
    return [replace(start.figures(lobby), replaces=True), *sheet, *results]


@routes.on(start.MakeFigure, "/figur neu")
async def _make(interaction: Interaction, click: start.MakeFigure) -> None:
    await creation.start(interaction, Draft(Blueprint()), by_chance=False)


@routes.on(start.AskFile, "/figur import")
@answering()
async def _ask_file(interaction: Interaction, click: start.AskFile) -> Answer:
    return start.file_form()


@routes.on(start.ImportFile, "/figur import")
async def _import(interaction: Interaction, click: start.ImportFile) -> None:
    data: Mapping[str, Any] = interaction.data or {}
    if uploaded := next(iter(data.get("resolved", {}).get("attachments", {}).values()), None):
        file = discord.Attachment(data=uploaded, state=interaction._state)
        await imports.figures(interaction, file, None)
        return

    async def work() -> Answer:
        raise Refusal(StartReason.NO_FILE)

    await respond(interaction, work)


@routes.on(start.ShowEncounters)
async def _encounters(interaction: Interaction, click: start.ShowEncounters) -> None:
    await show(interaction, actions.before_a_fight(click.table), start.encounters)


@routes.on(start.SetDifficulty)
async def _difficulty(interaction: Interaction, click: start.SetDifficulty) -> None:
    def card(lobby: Lobby) -> Message:
        return replace(start.encounters(lobby, click.difficulty), replaces=True)

    await show(interaction, actions.before_a_fight(click.table), card)


@routes.on(start.ShowOwnFoes)
@answering(private=True)
async def _own_foes(interaction: Interaction, click: start.ShowOwnFoes) -> Answer:
    await run(interaction, actions.before_a_fight(click.table))
    return panel.panel(await run(interaction, desk(GM)))


@routes.on(start.BeginEncounter, _COMMAND)
@answering()
async def _begin(interaction: Interaction, click: start.BeginEncounter) -> Answer:
    lobby = await run(interaction, actions.before_a_fight(click.table))
    if lobby.is_prepared and not click.joins_prepared:
        return start.prepared(lobby, click)
    fit = await measure(interaction, click.name, click.difficulty)
    results = await act(interaction, actions.begin_encounter(click.table, click.name, fit))
    odds = Message(told([FoesMeasured(fit, lobby.is_prepared)], CHANNEL), private=True)
    if click.joins_prepared:
        return [replace(odds, replaces=True), *results]
    return [start.chosen(lobby, click.name), odds, *results]


@routes.on(TurnPage)
async def _turn_page(interaction: Interaction, click: TurnPage, topic: str) -> None:
    await _show(interaction, topic, replaces=True)


async def _show(interaction: Interaction, topic: str | None, replaces: bool = False) -> None:
    app = interaction.client.application
    await show(interaction, guidance(), lambda found: page(found, topic, app, replaces), True)


routes.forward(start.BeginPrepared, _COMMAND, conclude, actions.begin_prepared)
