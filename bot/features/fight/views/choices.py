"""The private panel for an attack other than the obvious one: target, situations, modifier."""

from collections.abc import Collection
from typing import Any

from discord import ButtonStyle, ui
from msgspec.structs import replace

from bot.features.bands import views as bands
from bot.features.fight.actions.turn import Choices, key_of, situations_of
from bot.features.fight.controls import AttackAsChosen, ShowChoices
from bot.ui.game_view import view_of
from bot.ui.message import MAX_LABEL, MAX_OPTIONS, Message, Row, button, menu, squeezed
from bot.ui.text import bold, small

TARGET, SITUATIONS, MODIFIER = "ziel", "lage", "mod"
_MODIFIERS = range(10, -11, -1)
_PER_ROW = 5


def changed(chosen: ShowChoices, values: Collection[str]) -> ShowChoices:
    """After a choice in the menu that it belongs to."""
    field = {TARGET: "target", SITUATIONS: "situations", MODIFIER: "modifier"}.get(chosen.part)
    return replace(chosen, **{field: sum(map(int, values))}) if field else chosen


def panel(found: Choices, chosen: ShowChoices) -> Message:
    view, target = view_of(found.game), found.target
    attacks = [
        button(
            aimed(view.strike_label(strike), target.name),
            AttackAsChosen(
                *found.moment, key_of(strike), target.id, chosen.situations, chosen.modifier
            ),
            style=ButtonStyle.primary,
        )
        for strike in found.strikes[:_PER_ROW]
    ]
    targets = {figure.id: figure.name for figure in found.targets}
    rows: list[Row] = [attacks, [_menu("Ziel", targets, [target.id], chosen, TARGET)]]
    if bits := situations_of(found.game):
        taken = [bit for bit in bits if bit & chosen.situations]
        situations = _menu("Lage, etwa von hinten", bits, taken, chosen, SITUATIONS)
        situations.min_values, situations.max_values = 0, len(bits)
        rows.append([situations])
    modifiers = {value: f"Angriff {value:+}" if value else "Kein Zuschlag" for value in _MODIFIERS}
    rows.append([_menu("Zuschlag", modifiers, [chosen.modifier], chosen, MODIFIER)])
    if found.can_delay:
        rows.append(bands.later(found.moment.ticket))
    lines = [f"Wie greift {bold(found.figure.name)} an?"]
    if len(targets) > MAX_OPTIONS:
        lines.append(small("Wer hier fehlt, lässt sich mit `/angriff` wählen."))
    return Message("\n".join(lines), rows, private=True, replaces=bool(chosen.part))


def _menu(
    hint: str, options: dict[int, str], taken: Collection[int], chosen: ShowChoices, part: str
) -> ui.Select[Any]:
    labels = {str(value): label for value, label in options.items()}
    select = menu(hint, labels, replace(chosen, part=part))
    for option in select.options:
        option.default = int(option.value) in taken
    return select


def aimed(what: str, name: str) -> str:
    """The weapon yields room to the target's name, down to 12 characters."""
    room = MAX_LABEL - len(" → ")
    what = squeezed(what, min(24, max(12, room - len(name))))
    return f"{what} → {squeezed(name, room - len(what))}"
