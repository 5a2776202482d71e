"""A draft in a game whose figures are made from a specialisation and free points."""

from discord import ButtonStyle

from bot.features.creation.actions.blueprints import AnyBuilder
from bot.features.creation.actions.drafts import Progress
from bot.features.creation.controls import AskName, Finish, Move
from bot.ui.message import Row, button, menu
from bot.ui.text import bold, counted, escape, small
from rules.blueprint import Allotment

# A name stands behind a mark in a menu's value, so that no name can pass for one of these.
CHANCE, OTHER, NAMED = "zufall", "andere", "="
_TWO_ROWS = 10


def shown(progress: Progress, builder: AnyBuilder) -> tuple[list[str], list[Row]]:
    blueprint = progress.draft.blueprint
    chosen = " · ".join(escape(word) for word in (blueprint.race, blueprint.specialisation) if word)
    lines, rows = [chosen] if chosen else [], _menus(progress, builder)
    if allotments := builder.allotments(blueprint):
        primary = builder.specialisations()[blueprint.specialisation]
        left = builder.points_left(blueprint)
        lines += [*(_talent(part, primary) for part in allotments), *_points(left)]
        rows += _spending(progress, allotments, left)
    else:
        still_open = "eine Spezialisierung" if blueprint.race else "Rasse und Spezialisierung"
        lines.append(f"Wähle {still_open}. Danach verteilst du die freien Punkte.")
    finish = button(
        "Fertig", Finish(progress.id), style=ButtonStyle.success, disabled=not allotments
    )
    last_row = [
        button("Name", AskName(progress.id)),
        button("Name: Zufall", Move(progress.id, "name")),
        button("Rest: Zufall", Move(progress.id, "rest")),
        finish,
    ]
    return lines, [*rows, last_row]


def _talent(part: Allotment, primary: str) -> str:
    text = (bold if part.talent == primary else escape)(f"{part.talent} {part.value}")
    return f"{text} (höchstens {part.cap})"


def _points(left: int) -> list[str]:
    if not left:
        return ["Alle freien Punkte sind verteilt."]
    return [
        f"Noch **{counted(left, 'freier Punkt', 'freie Punkte')}**",
        small("Was übrig bleibt, kannst du später mit `/steigern` ausgeben."),
    ]


def _menus(progress: Progress, builder: AnyBuilder) -> list[Row]:
    blueprint = progress.draft.blueprint
    races = {NAMED + race: race for race in builder.races()}
    races |= {OTHER: "Andere Rasse …", CHANCE: "🎲 Zufall"}
    callings = {
        NAMED + name: f"{name} ({talent})" for name, talent in builder.specialisations().items()
    }
    callings[CHANCE] = "🎲 Zufall"
    calling = f"Spezialisierung: {blueprint.specialisation or 'wählen'}"
    return [
        [menu(f"Rasse: {blueprint.race or 'wählen'}", races, Move(progress.id, "rasse"))],
        [menu(calling, callings, Move(progress.id, "spez"))],
    ]


def _spending(progress: Progress, allotments: list[Allotment], left: int) -> list[Row]:
    """A button for each talent; a menu where a group has more than two rows can hold."""
    tools = [
        button(
            "Punkt zurück",
            Move(progress.id, "zurueck"),
            disabled=not progress.draft.blueprint.spent,
        ),
        button("Punkte: Zufall", Move(progress.id, "punkt", CHANCE), disabled=not left),
    ]
    if len(allotments) + len(tools) > _TWO_ROWS:
        options = {NAMED + part.talent: f"{part.talent} +1" for part in allotments}
        return [[menu("Einen Punkt vergeben", options, Move(progress.id, "punkt"))], tools]
    buttons = [
        button(
            f"{part.talent} +1",
            Move(progress.id, "punkt", NAMED + part.talent),
            style=ButtonStyle.primary,
            disabled=not left or part.value >= part.cap,
        )
        for part in allotments
    ] + tools
    half = (len(buttons) + 1) // 2
    return [buttons[:half], buttons[half:]]
