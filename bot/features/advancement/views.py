"""What a figure can afford, as buttons."""

from typing import Any

from discord import ButtonStyle, ui

from bot.features.advancement.actions import Choice, offers
from bot.features.advancement.controls import ShowOffers, TakeOffer
from bot.ui.message import MAX_ROWS, Message, Row, button
from bot.ui.text import bold, counted, escape, small

_PER_ROW = 5


def advance_button() -> ui.Button[Any]:
    return button("Steigern", ShowOffers())


def choice(found: Choice) -> Message:
    figure, affordable = found.figure, offers(found.world, found.figure)
    assert found.world.game.advancement
    points = counted(found.world.game.advancement.unspent(figure), "Punkt", "Punkte")
    lines = [f"{bold(figure.name)} hat {points}. Was soll steigen?"]
    if costs := {offer.cost for offer in affordable} - {1}:
        dearer = [f"{escape(one.value)} {one.cost}" for one in affordable if one.cost in costs]
        rest = ", sonst 1" * (len(dearer) < len(affordable))
        lines.append(small(f"Kosten: {', '.join(dearer)}{rest}"))
    else:
        lines.append(small("Jede Wahl kostet 1 Punkt."))
    buttons = [
        button(
            f"{offer.value} {offer.level} → {offer.after}",
            TakeOffer(figure.id, offer.place, offer.level),
            style=ButtonStyle.primary,
        )
        for offer in affordable
    ]
    width = 2 if len(buttons) <= 2 * (MAX_ROWS - 1) else _PER_ROW
    rows: list[Row] = [buttons[at : at + width] for at in range(0, len(buttons), width)]
    if others := found.others[:_PER_ROW]:
        rows.append([button(f"Für {other.name}", ShowOffers(other.id)) for other in others])
    return Message("\n".join(lines), rows[:MAX_ROWS], private=True)
