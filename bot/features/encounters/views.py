"""The list of encounters."""

from collections import Counter

from bot.features.encounters.actions import Shelves
from bot.features.encounters.controls import FetchEncounter
from bot.features.encounters.stored import SavedEncounter
from bot.ui.message import MAX_OPTIONS, Accent, Message, Row, menu
from bot.ui.text import bold, escape, shortened, small
from rules import bands


def overview(shelves: Shelves) -> Message:
    lines = ["### Deine Begegnungen"]
    for saved in shelves.saved:
        other_game = "" if saved.game == shelves.game else " (anderes Spiel)"
        lines += [bold(saved.name) + other_game, small(_cast(saved))]
    if not shelves.saved:
        lines.append(small("Noch keine. `/begegnung speichern` hebt vorbereitete Gegner auf."))
    if shelves.ready:
        lines += [
            "### Fertige Begegnungen",
            small("Von uns erfunden, und für eure Gruppe bemessen."),
            *(f"{bold(one.name)}\n{small(one.about)}" for one in shelves.ready),
        ]
    names = [one.name for one in shelves.saved if one.game == shelves.game]
    names += [one.name for one in shelves.ready]
    rows: list[Row] = []
    for at in range(0, len(names), MAX_OPTIONS):
        some = {name: name for name in names[at : at + MAX_OPTIONS]}
        rows.append([menu("Weitere …" if at else "Begegnung holen …", some, FetchEncounter(at))])
    return Message("\n".join(lines), rows, private=True, accent=Accent.INFO)


def _cast(saved: SavedEncounter) -> str:
    kinds = Counter((bands.split(foe.name)[0], foe.hidden) for foe in saved.foes)
    parts = (
        f"{f'{count} × ' * (count > 1)}{kind}{' (verborgen)' * hidden}"
        for (kind, hidden), count in kinds.items()
    )
    return escape(shortened(", ".join(parts), 100))
