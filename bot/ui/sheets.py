"""A figure as a message shows it: in one line, or in full."""

from bot.store.world import World
from bot.ui import vitals
from bot.ui.game_view import view_of
from bot.ui.text import bold
from bot.ui.viewer import Viewer
from rules.figure import Figure

COLOUR = 0x8A6D3B


def heading(world: World, figure: Figure, viewer: Viewer) -> str:
    state = vitals.state(world.game_of(figure).vitals(figure), viewer.sees(figure.who))
    return f"{bold(figure.name)} · {state}"


def sheet(world: World, figure: Figure, viewer: Viewer) -> str:
    game, exact = world.game_of(figure), viewer.sees(figure.who)
    lines = [heading(world, figure, viewer), *(view_of(game).sheet(game, figure) if exact else ())]
    if figure.effects:
        lines.append("Effekte: " + ", ".join(vitals.effect(e, exact) for e in figure.effects))
    return "\n".join(lines)
