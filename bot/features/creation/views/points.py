"""A draft in a game whose figures are made from a specialisation and free points.

Every step has the same lines and the same buttons, so that nothing moves under a finger.
"""

from discord import ButtonStyle

from bot.features.creation.actions.blueprints import AnyBuilder
from bot.features.creation.actions.drafts import Progress
from bot.features.creation.controls import AskName, Finish, Move
from bot.ui.game_view import view_of
from bot.ui.message import Row, button, menu
from bot.ui.text import bold, counted, escape, small
from rules.blueprint import Allotment
from rules.game import AnyGame

# A name stands behind a mark in a menu's value, so that no name can pass for one of these.
CHANCE, OTHER, NAMED = "zufall", "andere", "="
_IN_A_ROW = 2  # as many as a phone shows side by side


def shown(progress: Progress, game: AnyGame, builder: AnyBuilder) -> tuple[list[str], list[Row]]:
    blueprint = progress.draft.blueprint
    allotments = builder.allotments(blueprint)
    left = builder.points_left(blueprint) if allotments else 0
    talents = allotments or [Allotment(talent, 0, 0) for talent in builder.talents()]
    primary = builder.specialisations().get(blueprint.specialisation)
    lines = []
    for part in talents:
        lines.append(_talent(part, primary) if allotments else escape(part.talent))
        if note := view_of(game).talent_note(game, part.talent):
            lines.append(small(escape(note)))
    lines.append(_points(left) if allotments else "Wähle eine Spezialisierung.")
    rows = [
        *_menus(progress, game, builder),
        *_raising(progress, talents, left),
        *_tools(progress, left),
    ]
    return lines, rows


def _talent(part: Allotment, primary: str | None) -> str:
    text = (bold if part.talent == primary else escape)(f"{part.talent} {part.value}")
    return f"{text} (höchstens {part.cap})"


def _points(left: int) -> str:
    if not left:
        return "Alle Punkte sind verteilt."
    return f"Noch **{counted(left, 'freier Punkt', 'freie Punkte')}**"


def _menus(progress: Progress, game: AnyGame, builder: AnyBuilder) -> list[Row]:
    blueprint, primaries = progress.draft.blueprint, builder.specialisations()
    races = {NAMED + race: race for race in builder.races()}
    races |= {OTHER: "Andere Rasse …", CHANCE: "🎲 Zufall"}
    callings = {NAMED + name: f"{name} ({talent})" for name, talent in primaries.items()}
    callings[CHANCE] = "🎲 Zufall"
    notes = {NAMED + name: view_of(game).specialisation_note(game, name) for name in primaries}
    calling = f"Spezialisierung: {blueprint.specialisation or 'wählen'}"
    return [
        [menu(f"Rasse: {blueprint.race or 'wählen'}", races, Move(progress.id, "rasse"))],
        [menu(calling, callings, Move(progress.id, "spez"), notes=notes)],
    ]


def _raising(progress: Progress, talents: list[Allotment], left: int) -> list[Row]:
    buttons = [
        button(
            f"{part.talent} +1",
            Move(progress.id, "punkt", NAMED + part.talent),
            disabled=not left or part.value >= part.cap,
        )
        for part in talents
    ]
    return [buttons[at : at + _IN_A_ROW] for at in range(0, len(buttons), _IN_A_ROW)]


def _tools(progress: Progress, left: int) -> list[Row]:
    draft, blueprint = progress.id, progress.draft.blueprint
    too_early = not blueprint.specialisation
    well = Move(draft, "vorschlag")
    return [
        [
            button("Punkt zurück", Move(draft, "zurueck"), disabled=not blueprint.spent),
            button("Punkte: Zufall", Move(draft, "punkt", CHANCE), disabled=not left),
        ],
        [button("Name: Zufall", Move(draft, "name")), button("Rest: Zufall", Move(draft, "rest"))],
        [
            button("Gut verteilen", well, style=ButtonStyle.primary, disabled=too_early),
            button("Name", AskName(draft)),
            button("Fertig", Finish(draft), style=ButtonStyle.success, disabled=too_early),
        ],
    ]
