"""The private message that shows a draft, and its forms."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.features.creation.actions.drafts import Progress
from bot.features.creation.controls import AskBlock, ChooseGame, EnterBlock, EnterName, EnterRace
from bot.features.creation.views import points, questions
from bot.ui.game_view import preset_titles, view_of
from bot.ui.message import Accent, Field, Message, Row, button, form
from bot.ui.refusals import explain
from bot.ui.text import bold
from rules.refusal import Refusal
from rules.statblock import MAX_BLOCK

_TITLES = {None: "Neue Figur", "gegner": "Neuer Gegner", "verbuendet": "Neuer Verbündeter"}


def is_plain_block(progress: Progress) -> bool:
    """The command brought a stat block, and no game's questions build on it."""
    game, draft = progress.game, progress.draft
    return bool(draft.block) and (game is None or game.builder is not None)


def opening(progress: Progress) -> Message | ui.Modal:
    if progress.draft.block:
        return block_form(progress)
    if progress.game and not progress.game.builder:
        return questions.topic_form(progress, 0)
    return page(progress)


def page(progress: Progress, refusal: Refusal | None = None) -> Message:
    problems = [refusal, progress.problem]
    rows: Sequence[Row]
    if is_plain_block(progress):
        lines = ["Deine Eingaben sind noch da."]
        rows = [[button("Eingaben ändern", AskBlock(progress.id), style=ButtonStyle.primary)]]
    elif progress.game is None:
        lines = ["Hier gibt es noch keinen Tisch. Für welches Spiel ist die Figur?"]
        titles = preset_titles().items()
        rows = [[button(title, ChooseGame(progress.id, preset))] for preset, title in titles]
    elif builder := progress.game.builder:
        lines, rows = points.shown(progress, progress.game, builder)
    else:
        lines, problem = questions.summary(progress)
        rows = questions.controls(progress, ready=problem is None)
        problems.append(problem)
    name = progress.draft.blueprint.name
    title = f"{_TITLES[progress.draft.role]}: {bold(name) if name else 'ohne Namen'}"
    warnings = dict.fromkeys(f"⚠️ {explain(problem)}" for problem in problems if problem)
    text = "\n".join([title, *lines, *warnings])
    # Only a card holds more than five rows.
    return Message(text, rows, private=True, replaces=True, accent=Accent.INFO)


def block_of(progress: Progress) -> str:
    """All that the draft says as a stat block."""
    if is_plain_block(progress) or progress.game is None or progress.game.builder:
        return progress.draft.block
    return questions.block(progress)


def name_form(progress: Progress, is_last: bool) -> ui.Modal:
    field = Field("name", "Name", value=progress.draft.blueprint.name)
    return form("Wie heißt die Figur?", [field], EnterName(progress.id, is_last))


def race_form(progress: Progress) -> ui.Modal:
    field = Field("rasse", "Rasse", "Jede ist erlaubt", progress.draft.blueprint.race)
    return form("Eine andere Rasse", [field], EnterRace(progress.id))


def block_form(progress: Progress) -> ui.Modal:
    draft, example = progress.draft, view_of(progress.game).example if progress.game else ""
    fields = [
        Field("name", "Name", value=draft.blueprint.name),
        Field("werte", "Werte", example, draft.block, MAX_BLOCK),
    ]
    return form("Wie heißt die Figur?", fields, EnterBlock(progress.id))
