"""What an option may suggest to this caller. Each gets the options that are filled in so far."""

from collections.abc import Mapping
from typing import TypeAlias

from bot.actions import lookup
from bot.actions.play import Play
from bot.actions.running import query
from rules.effects import names_of
from rules.figure import Figure
from rules.games import game_types, load
from rules.refusal import Refusal

Given: TypeAlias = Mapping[str, str]


def _names(figures: list[Figure]) -> list[str]:
    return [figure.name for figure in lookup.by_name(figures)]


def _oneself(given: Given) -> list[str]:
    """Where `ich` was typed, a Friedrich must not take its place."""
    typed = (text.rpartition(",")[2].strip() for text in given.values())
    return [text for text in typed if lookup.means_oneself(text)]


async def _own(play: Play, given: Given) -> Figure | None:
    """The figure that `als` means, if the caller may see its sheet."""
    try:
        figure = await lookup.anywhere(play, given.get("als"))
    except Refusal:
        return None
    return figure if play.controls(figure) else None


@query
async def targets(play: Play, given: Given) -> list[str]:
    """Those in the fight first, and of them the other side."""
    me, members = lookup.by_default(play), set(play.stage.scene.members)
    ranked = sorted(
        lookup.by_name(lookup.known(play)),
        key=lambda f: (f.dead, f.id not in members, me is not None and f.foe == me.foe),
    )
    return [figure.name for figure in ranked] + _oneself(given)


@query
async def hidden(play: Play, given: Given) -> list[str]:
    return _names([figure for figure in lookup.known(play) if figure.cover])


@query
async def seated_or_asking(play: Play, given: Given) -> list[str]:
    await play.load_figures_beyond()
    figures = [f for f in lookup.known(play) + lookup.waiting(play) if f.owner]
    return _names([f for f in figures if play.is_gm or f.owner == play.caller.user])


@query
async def controlled(play: Play, given: Given) -> list[str]:
    return _names([f for f in lookup.known(play) if play.controls(f)]) + _oneself(given)


@query
async def owned(play: Play, given: Given) -> list[str]:
    await play.load_figures_beyond()
    return [figure.name for figure in lookup.owned(play)]


@query
async def controlled_or_owned(play: Play, given: Given) -> list[str]:
    await play.load_figures_beyond()
    others = [figure for figure in lookup.known(play) if play.controls(figure)]
    return _names(others) + _names(lookup.owned(play))


@query
async def known_or_owned(play: Play, given: Given) -> list[str]:
    await play.load_figures_beyond()
    return _names(lookup.owned(play)) + _names(lookup.known(play))


@query
async def of_game(play: Play, given: Given, topic: str) -> list[str]:
    figure = await _own(play, given)
    return (play.world.game_of(figure) if figure else play.game).suggestions(topic, figure)


@query
async def droppable(play: Play, given: Given) -> list[str]:
    figure = await _own(play, given)
    return play.world.game_of(figure).droppable(figure) if figure else []


@query
async def rollable(play: Play, given: Given) -> list[str]:
    await play.load_macros()
    figure = await _own(play, given)
    values = play.world.game_of(figure).values(figure) if figure else {}
    names = [*(macro.name for macro in play.world.macros.values()), *values]
    return [name if name.replace(" ", "").isalpha() else f'"{name}"' for name in names]


@query
async def difficulties(play: Play, given: Given) -> list[str]:
    return list(play.game.difficulties())


@query
async def effects(play: Play, given: Given) -> list[str]:
    play.require_gm()
    figures = [lookup.target(play, given["ziel"])] if "ziel" in given else lookup.known(play)
    return [name for figure in figures for name in names_of(play.game, figure)]


@query
async def templates(play: Play, given: Given) -> list[str]:
    await play.load_templates()
    return sorted(template.name for template in play.world.templates.values())


@query
async def foes(play: Play, given: Given) -> list[str]:
    """The GM's templates and lasting Gegner."""
    play.require_gm()
    await play.load_templates()
    lasting = [figure for figure in lookup.known(play) if figure.foe and figure.owner]
    return sorted(template.name for template in play.world.templates.values()) + _names(lasting)


@query
async def of_builder(play: Play, given: Given, races: bool) -> list[str]:
    games = [play.game] if play.world.table else [load(name) for name in game_types()]
    builders = [game.builder for game in games if game.builder]
    return [name for b in builders for name in (b.races() if races else b.specialisations())]
