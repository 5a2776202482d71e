"""A draft in a game whose figures are copied from a sheet: its forms, menus and preview."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.features.creation.actions.drafts import Progress
from bot.features.creation.controls import AnswerTopic, Finish, OpenTopic
from bot.features.creation.views.points import NAMED, OTHER
from bot.ui import vitals
from bot.ui.game_view import view_of
from bot.ui.interview import Topic
from bot.ui.message import Field, Row, button, form, menu
from bot.ui.text import escape, shortened, small
from rules.game import AnyGame
from rules.names import fold
from rules.refusal import Refusal
from rules.statblock import MAX_BLOCK

NONE = "keine"
_MOST_OPTIONS = 23  # and the two that are always there


def _game(progress: Progress) -> AnyGame:
    assert progress.game
    return progress.game


def topics(progress: Progress) -> Sequence[Topic]:
    return view_of(_game(progress)).topics(_game(progress))


def block(progress: Progress) -> str:
    game, draft = _game(progress), progress.draft
    return ",\n".join(filter(None, [draft.block, *view_of(game).entries(game, draft.answers)]))


def summary(progress: Progress) -> tuple[list[str], Refusal | None]:
    """The sheet as it would be; or else what was typed, and what is wrong with it."""
    game, draft = _game(progress), progress.draft
    try:
        figure = game.create(block(progress))
    except Refusal as problem:
        typed = [
            f"{question.label}: {escape(shortened(answer, 80))}"
            for topic in topics(progress)
            for question in topic.questions
            if (answer := draft.answers.get(question.key))
        ]
        pasted = [f"Eingefügt: {escape(shortened(draft.block, 80))}"] if draft.block else []
        return [*typed, *pasted], problem
    hint = small("Ergänze, was du brauchst, und tippe auf „Fertig“. Später hilft `/figur setzen`.")
    return [vitals.state(game.vitals(figure), True), *view_of(game).sheet(game, figure), hint], None


def controls(progress: Progress, ready: bool) -> list[Row]:
    numbered = list(enumerate(topics(progress)))
    menus = [[_menu(progress, at, topic)] for at, topic in numbered if topic.options]
    forms = [button(t.title, OpenTopic(progress.id, at)) for at, t in numbered if not t.options]
    finish = button("Fertig", Finish(progress.id), style=ButtonStyle.success, disabled=not ready)
    return [*menus, [*forms, finish]]


def _menu(progress: Progress, at: int, topic: Topic) -> ui.Select[ui.View]:
    offered = list(topic.options.items())[:_MOST_OPTIONS]
    if len(topic.questions) > 1:
        offered.sort(key=lambda option: fold(option[1]))
    options = {NAMED + answer: label for answer, label in offered} | {OTHER: "Andere …"}
    if chosen := progress.draft.answers.get(topic.questions[0].key):
        options[NONE] = "Entfernen"
    return menu(f"{topic.title}: {chosen or 'wählen'}", options, OpenTopic(progress.id, at))


def topic_form(progress: Progress, at: int, chosen: str | None = None) -> ui.Modal:
    """The first one also asks for the name, and takes a whole stat block."""
    draft, topic = progress.draft, topics(progress)[at]
    answers = draft.answers | ({} if chosen is None else {topic.questions[0].key: chosen})
    fields = [
        Field(q.key.lower(), q.label, q.hint, answers.get(q.key, ""), q.limit, required=False)
        for q in topic.questions
    ]
    if at == 0:
        example = view_of(_game(progress)).example
        fields = [
            Field("name", "Name", value=draft.blueprint.name, required=False),
            *fields,
            Field("werte", "Oder alle Werte einfügen", example, draft.block, MAX_BLOCK, False),
        ]
    return form(f"Neue Figur: {topic.title}", fields, AnswerTopic(progress.id, at))
