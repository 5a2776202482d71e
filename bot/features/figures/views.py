"""A figure on request, a user's figures, and the questions about them."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.features.figures.actions.remarks import Question
from bot.features.figures.events import BlockRead, DoubtSettled
from bot.store.world import World
from bot.ui.game_view import preset_titles
from bot.ui.message import MAX_ROWS, Message, button
from bot.ui.sheets import heading, sheet
from bot.ui.text import bold, escape, listed, named, small
from bot.ui.viewer import Viewer, viewer_at
from rules.figure import Figure

_IN_A_ROW = 5


def asked(question: Question) -> Message:
    doubt, ids = question.doubt, (question.ticket, question.number)
    buttons = [
        button(choice, "gemeint", *ids, at, style=ButtonStyle.primary)
        for at, choice in enumerate(doubt.choices[: MAX_ROWS * _IN_A_ROW - 1])
    ]
    buttons.append(button("So lassen", "gemeint", *ids, "nichts"))
    text = f"Was ist bei {whose(question.about)} mit „{escape(doubt.entry)}“ gemeint?"
    hint = small("Ohne Antwort lässt sich der Wert würfeln, zählt im Kampf aber nicht.")
    rows = [buttons[at : at + _IN_A_ROW] for at in range(0, len(buttons), _IN_A_ROW)]
    return Message(f"{text}\n{hint}", rows, private=True)


def left_open() -> Message:
    return Message("Der Wert bleibt, wie er ist.", private=True)


def shown(world: World, figure: Figure, user: int) -> Message:
    """A Gegner's sheet is for the GM alone, so the reply about one is private."""
    return Message(sheet(world, figure, viewer_at(world, user)), private=figure.foe)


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
    delete = button("Löschen", "loeschen", figure.id, style=ButtonStyle.danger)
    text = (
        f"Willst du {bold(figure.name)} wirklich löschen? `/figur export` sichert die Werte vorher."
    )
    return Message(text, [[delete, button("Behalten", "abbrechen")]], private=True)


def whose(event: BlockRead | DoubtSettled) -> str:
    if event.template:
        return f"der Vorlage {bold(event.template)}"
    return listed(map(named, event.figures))
