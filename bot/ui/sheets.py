"""A figure as a message shows it: in one line, in full, or by what has changed."""

import re
from collections.abc import Sequence

from bot.store.world import World
from bot.ui import vitals
from bot.ui.game_view import view_of
from bot.ui.text import bold, escape
from bot.ui.viewer import Viewer
from rules.figure import Figure

COLOUR = 0x8A6D3B
_LISTS = ("Vorrat: ", "Zauber: ", "Notiz: ")  # headings under which a sheet has many entries


def heading(world: World, figure: Figure, viewer: Viewer) -> str:
    state = vitals.state(world.game_of(figure).vitals(figure), viewer.sees(figure.who))
    return f"{bold(figure.name)} · {state}"


def sheet(world: World, figure: Figure, viewer: Viewer) -> str:
    game, exact = world.game_of(figure), viewer.sees(figure.who)
    state = vitals.state(game.vitals(figure), exact)
    lines = [f"### {escape(figure.name)}", f"**{state}**"]
    lines += view_of(game).sheet(game, figure) if exact else ()
    if figure.effects:
        lines.append("**Effekte:** " + ", ".join(vitals.effect(e, exact) for e in figure.effects))
    return "\n".join(filter(None, lines))


def changes(before: Sequence[str], after: Sequence[str]) -> str:
    lines = compared(before, after).items()
    return "\n".join(f"{title}: {escape(' · '.join(each))}" for title, each in lines if each)


def compared(before: Sequence[str], after: Sequence[str]) -> dict[str, list[str]]:
    """Of the entries of a stat block. One that goes and one of its name that comes are a change."""
    old = {_name(entry): entry for entry in before}
    changed, new, gone = [], [], list(before)
    for entry in after:
        if former := old.pop(_name(entry), None):
            gone.remove(former)
            changed.append(f"{former} → {entry}")
        else:
            new.append(entry)
    return {"Geändert": changed, "Neu": new, "Entfällt": gone}


def _name(entry: str) -> str:
    if entry.startswith(_LISTS):
        return re.sub(r"^(\w+: )[0-9]+ ", r"\1", entry).partition('" (')[0].rstrip('"')
    return re.split(r" [+-]?[0-9]+(?:/\S+)?(?: \(|$)|: | \([0-9]+ AP", entry)[0]
