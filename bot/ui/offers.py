"""Lays out what a card offers: the first few as buttons, and the rest in one menu."""

from collections.abc import Iterable, Sequence
from typing import Any

from discord import ButtonStyle, ui
from msgspec import Struct

from bot.ui.message import MAX_LABEL, Control, Row, custom_id, menu, squeezed

MOST_CONTROLS = 5
WITH = "|"  # In an option's value, this parts a control's id from what its handler is given.


class Pick(Control, tag="wahl"):
    """Each of this menu's options holds the id of another control, and does what that does."""

    page: int = 0


class Offer(Struct, frozen=True):
    label: str
    id: str
    hint: str = ""  # A menu shows this under the label.
    style: ButtonStyle | None = None  # With a style it is a button, while there is room.


def offer(
    label: str,
    control: Control,
    hint: str = "",
    *,
    style: ButtonStyle | None = None,
    value: object = None,
) -> Offer:
    """The control's handler gets `value` as if it had been chosen in the control's own menu."""
    return Offer(
        label, custom_id(control) + ("" if value is None else f"{WITH}{value}"), hint, style
    )


def offers_of(buttons: Iterable[ui.Item[Any]], as_buttons: bool = True) -> list[Offer]:
    return [
        Offer(one.label or "", one.custom_id or "", style=one.style if as_buttons else None)
        for one in buttons
        if isinstance(one, ui.Button)
    ]


def arranged(offers: Iterable[Offer]) -> list[Row]:
    """Takes the offers in order of importance. Those past a menu's last option are left out."""
    distinct: dict[str, Offer] = {}  # Discord refuses a message in which an id repeats.
    for one in offers:
        distinct.setdefault(one.id, one)
    ordered = sorted(distinct.values(), key=lambda one: one.style is None)
    count = min(MOST_CONTROLS - 1, sum(one.style is not None for one in ordered))
    if len(ordered) == count + 1 and WITH not in ordered[-1].id:
        count += 1  # A menu with one option would only cost a tap.
    buttons, rest = ordered[:count], ordered[count:]
    rows: list[Row] = [[*map(_button, buttons)], [as_menu("Etwas anderes …", rest)] if rest else []]
    return list(filter(None, rows))


def as_menu(placeholder: str, offers: Sequence[Offer], page: int = 0) -> ui.Select[Any]:
    hints = {one.id: one.hint for one in offers}
    return menu(placeholder, {one.id: one.label for one in offers}, Pick(page), notes=hints)


def _button(one: Offer) -> ui.Button[Any]:
    style = one.style or ButtonStyle.secondary
    return ui.Button(label=squeezed(one.label, MAX_LABEL), custom_id=one.id, style=style)
