"""A figure on request, a user's figures, and the question before one is deleted."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.features.figures.controls import DeleteFigure
from bot.features.figures.events import BlockRead, DoubtSettled
from bot.store.world import World
from bot.ui.control import Cancel
from bot.ui.game_view import preset_titles
from bot.ui.message import Message, button
from bot.ui.sheets import COLOUR, heading, sheet
from bot.ui.text import bold, listed, named, small
from bot.ui.viewer import Viewer, viewer_at
from rules.figure import Figure


def shown(world: World, figure: Figure, user: int) -> Message:
    """A Gegner's sheet is for the GM alone, so the reply about one is private."""
    text = sheet(world, figure, viewer_at(world, user))
    return Message(text, private=figure.foe, accent=COLOUR)


def own_list(world: World, figures: Iterable[Figure], user: int) -> Message:
    viewer = Viewer(user)
    lines = [f"{heading(world, f, viewer)}\n{small(_whereabouts(world, f))}" for f in figures]
    empty = "Du hast auf diesem Server noch keine Figur. Leg eine mit `/figur neu` an."
    return Message("\n".join(lines) or empty, private=True)


def _whereabouts(world: World, figure: Figure) -> str:
    seat = world.seats[figure.id]
    table = world.tables.get(seat.table)
    house = seat.house or world.tables[seat.table].house
    notes = [
        preset_titles()[house.preset],
        f"am Tisch in <#{table.channel}>" if table else "an keinem Tisch",
        "aktiv" if table and seat.active else "",
        "NSC" if seat.npc else "",
        "abwesend" if table and seat.absent else "",
        f"wartet in <#{seat.waits_in}>" if seat.waits_in else "",
    ]
    return " · ".join(filter(None, notes))


def confirm_deletion(figure: Figure) -> Message:
    delete = button("Löschen", DeleteFigure(figure.id), style=ButtonStyle.danger)
    text = (
        f"Willst du {bold(figure.name)} wirklich löschen? `/figur export` sichert die Werte vorher."
    )
    return Message(text, [[delete, button("Behalten", Cancel())]], private=True)


def whose(event: BlockRead | DoubtSettled) -> str:
    if event.template:
        return f"der Vorlage {bold(event.template)}"
    return listed(map(named, event.figures))
