"""A command's doubts, and settling one on figures or in a template."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.core.play import Play, Visibility
from bot.core.reasons import ActionReason
from bot.core.running import action, query
from bot.features.figures.events import BlockRead, DoubtSettled
from bot.features.templates.stored import TEMPLATES
from bot.store import journal
from rules.events import Event
from rules.games import load
from rules.names import same
from rules.refusal import Refusal
from rules.remarks import Doubt


class Question(Struct, frozen=True):
    """One of a command's doubts. They are asked one by one."""

    ticket: int
    number: int
    about: BlockRead
    doubt: Doubt


def questions(ticket: int, events: Sequence[Event]) -> list[Question]:
    read = [event for event in events if isinstance(event, BlockRead)]
    doubts = [(event, doubt) for event in read for doubt in event.remarks.doubts]
    return [Question(ticket, number, *pair) for number, pair in enumerate(doubts)]


async def _asked(play: Play, ticket: int, number: int) -> list[Question]:
    """That question, and those after it."""
    entry = await journal.entry(play.connection, ticket)
    if entry is None or entry.user != play.caller.user or entry.status == "undone":
        raise Refusal(ActionReason.STALE_BUTTON)
    if not (left := questions(ticket, entry.events)[number:]):
        raise Refusal(ActionReason.STALE_BUTTON)
    return left


@query
async def following(play: Play, ticket: int, number: int) -> Question | None:
    return next(iter((await _asked(play, ticket, number))[1:]), None)


@action
async def answer(play: Play, ticket: int, number: int, chosen: int) -> None:
    question, *_ = await _asked(play, ticket, number)
    if chosen not in range(len(question.doubt.choices)):
        raise Refusal(ActionReason.STALE_BUTTON)
    settle = _in_template if question.about.template else _on_figures
    await settle(play, question.about, question.doubt, question.doubt.choices[chosen])


async def _on_figures(play: Play, about: BlockRead, doubt: Doubt, choice: str) -> None:
    await play.load_figures_beyond()
    world = play.world
    left = [world.figures[who.id] for who in about.figures if who.id in world.figures]
    figures = [f for f in left if doubt in world.game_of(f).remarks(None, f).doubts]
    if not figures:
        raise Refusal(ActionReason.STALE_BUTTON)
    for figure in figures:
        play.require_control(figure)
        if world.seats[figure.id].table and not play.sits_here(figure):
            raise Refusal(ActionReason.NOT_SEATED_HERE, name=figure.name)
        play.use_rules_of(figure)
        play.keep_secret_if_foe(figure)
        play.stage.put(play.game.clarify(figure, doubt.name, choice))
    play.tell(DoubtSettled(doubt.entry, choice, tuple(figure.who for figure in figures)))


async def _in_template(play: Play, about: BlockRead, doubt: Doubt, choice: str) -> None:
    templates = await play.load(TEMPLATES)
    key = next((key for key, one in templates.items() if same(one.name, [about.template])), None)
    if key is None:
        raise Refusal(ActionReason.STALE_BUTTON)
    game = play.game if play.world.table else load(about.preset)
    sheet = game.create(templates[key].block)
    if doubt not in game.remarks(None, sheet).doubts:
        raise Refusal(ActionReason.STALE_BUTTON)
    block = ", ".join(game.notation(game.clarify(sheet, doubt.name, choice)))
    game.create(block)  # written out, it may be too long
    templates[key] = replace(templates[key], block=block)
    play.visibility = Visibility.PERSONAL
    play.tell(DoubtSettled(doubt.entry, choice, template=templates[key].name))
