"""A fight at a glance, for the tracker and `/kampf status`. Detail goes in stages until it fits."""

import math
from enum import IntEnum

import discord

from bot.features.fight.views import prompts
from bot.store.world import World
from bot.ui import vitals
from bot.ui.game_view import view_of
from bot.ui.message import Message, length
from bot.ui.text import bold, escape, shortened
from bot.ui.viewer import CHANNEL, Viewer
from rules.figure import Figure, Vitals
from rules.scene import Place

_MAX_DESCRIPTION = 4096
_BAR = 6
_COVERS = {"": "", "prepared": "vorbereitet", "hidden": "verborgen"}


class Detail(IntEnum):
    ORDER = 0  # fits the largest fight, whatever the names
    SHORT_NAMES = 1
    STATE = 2
    EFFECTS = 3
    BARS = 4


def overview(world: World, viewer: Viewer) -> discord.Embed:
    scene = world.scene
    places = [p for p in scene.order if viewer.is_gm or not world.figures[p.figure].cover]
    for detail in reversed(Detail):
        text = "\n".join(_entry(world, place, viewer, detail) for place in places)
        if length(text) <= _MAX_DESCRIPTION:
            break
    stage = f"Runde {scene.round}" if scene.round else "vorbereitet"
    title = f"⚔️ {escape(scene.name) or 'Kampf'} · {stage}"
    return discord.Embed(title=title, description=text or "Niemand kämpft mit.", colour=0xB5452F)


def status(world: World, viewer: Viewer) -> Message:
    """The GM's is private and exact."""
    prompt = prompts.next_step(world)
    shows_order = world.scene.round or (viewer.is_gm and world.scene.order)
    embed = overview(world, viewer) if shows_order else None
    return Message("\n".join(prompt.lines), prompt.rows, private=viewer.is_gm, embed=embed)


def already_running(world: World) -> Message:
    message = status(world, CHANNEL)
    message.text = f"Hier läuft schon ein Kampf; `/kampf ende` beendet ihn.\n{message.text}".strip()
    return message


def _entry(world: World, place: Place, viewer: Viewer, detail: Detail) -> str:
    figure, game = world.figures[place.figure], world.game
    exact, state = viewer.sees(figure.who), game.vitals(figure)
    acting = figure.id == world.scene.turn
    name = figure.name if acting or detail >= Detail.STATE else _short(figure.name, 12)
    name = bold(name) if acting or detail >= Detail.EFFECTS else escape(name)
    head = "▶ " * acting + f"`{place.initiative}` " * bool(world.scene.round and detail) + name
    if detail == Detail.ORDER:
        return head + " ✝" * state.down
    if detail == Detail.SHORT_NAMES:
        return f"{head} {vitals.pools(state)[0] if exact else vitals.condition(state)}"
    words = [head, _COVERS[figure.cover]]
    if detail < Detail.BARS or not exact:
        words.append(vitals.state(state, exact))
    else:
        words += vitals.states(state)
    lines = [" · ".join(filter(None, words))]
    if detail == Detail.BARS and exact:
        lines.append(_bars(state))
    if detail >= Detail.EFFECTS:
        lines.append(_extras(world, figure, exact, with_hands=detail == Detail.BARS))
    return "\n\u2003".join(filter(None, lines))


def _short(name: str, limit: int) -> str:
    """The end stays, because Gegner differ in their numbers."""
    return name if len(name) <= limit else shortened(name, limit - 3) + name[-3:]


def _bars(state: Vitals) -> str:
    return " ".join(f"{_bar(now, most or 1)} {words}" for words, now, most in vitals.gauges(state))


def _bar(now: int, most: int) -> str:
    """Full only when nothing is missing, and empty only when nothing is left."""
    filled = _BAR if now >= most else min(_BAR - 1, math.ceil(_BAR * max(0, now) / most))
    return "▰" * filled + "▱" * (_BAR - filled)


def _extras(world: World, figure: Figure, exact: bool, with_hands: bool) -> str:
    game = world.game
    held = view_of(game).held(game, figure, exact) if with_hands and not figure.dead else ""
    return " · ".join(filter(None, [held, *(vitals.effect(e, exact) for e in figure.effects)]))
