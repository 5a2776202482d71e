"""Spending Schicksalsgunst on a check, or on a deed such as an attack."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.core.play import Play
from bot.core.running import action
from bot.features.rolls.actions import checks, dice
from bot.features.rolls.actions.checks import CallAnswered, CheckReason, RollRepeated
from bot.features.rolls.actions.dice import Result, Rolled
from bot.store import journal, rows
from bot.store.documents import FORMER_FOES, Seated, TableScene
from bot.store.journal import Entry
from rules import luck
from rules.fight import casting, combat, turns
from rules.health import rest
from rules.health.clock import TimeTaken
from rules.model.events import Event
from rules.model.figure import Figure
from rules.refusal import Refusal

_REPEATABLE: list[luck.Deed[...]] = [
    combat.make_attack,
    combat.answer,
    casting.cast,
    turns.go_on,
    rest.bandage,
]
_DEEDS = {deed.__name__: deed for deed in _REPEATABLE}
_ENDS_A_TURN = "/kampf weiter"


def _too_late() -> Refusal:
    return Refusal(CheckReason.TOO_LATE_FOR_FATE)


@action
async def repeat(play: Play, ticket: int, figure_id: int, number: int = 0) -> None:
    """`number` counts the offers that this entry has made to the figure."""
    entries = await checks.entries_since(play, ticket)
    figure = next((one for one in play.world.in_view() if one.id == figure_id), None)
    if not (entries and figure):
        raise _too_late()
    play.require_control(figure)
    events = entries[0].events
    offers = [e for e in events if isinstance(e, luck.FateOffered) and e.who.id == figure_id]
    if offers[number:] and offers[number].retry:
        return await _deed_again(play, entries, figure, offers[number])
    if checks.has_followed(play, entries[1:], figure):
        raise _too_late()
    play.tell(await _check_again(play, entries[0], figure))
    luck.spend(play.stage, figure)
    return None


async def _check_again(play: Play, entry: Entry, figure: Figure) -> RollRepeated:
    game, roller = play.game, play.stage.roller
    for event in entry.events:
        if isinstance(event, CallAnswered):
            now = await checks.standing_of(play, event.call)
            if (old := now.results.get(figure.id)) and old.check:
                result = replace(old, check=game.repeat(old.check, roller))
                return RollRepeated(figure.who, checks.opposed(play, now, result), event.call)
        elif isinstance(event, Rolled):
            for roller_of, check in dice.sole_checks(play, event):
                if roller_of.id == figure.id:
                    return RollRepeated(figure.who, Result(figure.who, game.repeat(check, roller)))
    raise _too_late()


async def _deed_again(
    play: Play, entries: Sequence[Entry], figure: Figure, offered: luck.FateOffered
) -> None:
    """It is one new entry in the place of those that it takes back, so one undo restores them."""
    stage, retry, (first, *later) = play.stage, offered.retry, entries
    assert retry
    own = [entry for entry in later if _only_ends_turn(entry, play.caller.user)]
    taken = [first, *own] if retry.rewinds else []
    others = [entry for entry in later if entry not in taken]
    if not retry.scene or retry.deed not in _DEEDS or checks.has_followed(play, others, figure):
        raise _too_late()
    await _require_unchanged(play, taken or [first])
    await _take_back(play, taken)
    if not stage.figures.keys() >= dict(retry.figures).keys():
        raise _too_late()
    luck.rewind(stage, retry)
    await play.load_spells(figure)

    start = next(at for at, event in enumerate(first.events) if event is offered) - retry.told
    play.tell(*(_retold(first, play.caller.user, start) if taken else ()))
    play.tell(RollRepeated(figure.who, instead_of=tuple(entry.id for entry in taken)))
    luck.spend(stage, stage.figures[figure.id])
    gone = [event for entry in taken for event in entry.events][start:]
    stage.roller = luck.Replay(stage, gone)
    luck.do_again(stage, retry, _DEEDS[retry.deed])
    stage.events = [e for e in stage.events if not isinstance(e, TimeTaken)]  # It has passed once.
    play.replays = retry.rewinds
    play.prompts |= retry.rewinds


def _only_ends_turn(entry: Entry, user: int) -> bool:
    """Dice that fell after such a tap would fall anew after the next one, so they bar the way."""
    has_rolled = any(any(event.dice()) for event in entry.events)
    return (entry.user, entry.command) == (user, _ENDS_A_TURN) and not has_rolled


async def _require_unchanged(play: Play, entries: Sequence[Entry]) -> None:
    """Another thread, or the GM in secret, may have changed what those entries wrote."""
    tickets = {0, *(entry.id for entry in entries)}
    for entry in entries:
        keys = [image.row.key for image in await journal.images(play.connection, entry.id)]
        now = await rows.current(play.connection, keys)
        if any(row.stamp not in tickets for row in now.values()):
            raise _too_late()


async def _take_back(play: Play, entries: Sequence[Entry]) -> None:
    """Marks all as undone, and leaves the stage as the first of them has left it.

    A Gegner that has got away in one of them is back, and no longer among the loot.
    """
    for entry in reversed(entries):
        for image in await journal.images(play.connection, entry.id):
            match image.row.read():
                case Seated(figure=figure, seat=seat) if image.deleted:
                    play.world.add(figure, seat)
                case None if image.row.kind == FORMER_FOES.name:
                    del (await play.load(FORMER_FOES))[image.row.id]
                case _ if entry is entries[0]:
                    pass
                case Seated(figure=figure) if figure.id in play.world.figures:
                    play.stage.figures[figure.id] = figure
                case TableScene(scene=scene) if image.row.id == play.caller.channel:
                    play.stage.scene = scene
                case _:
                    raise _too_late()
        await journal.mark(play.connection, entry.id, "undone")


def _retold(entry: Entry, actor: int, count: int) -> Iterator[Event]:
    """What came before the deed still holds. What only another actor could read stays unread."""
    for event in entry.events[:count]:
        if isinstance(event, RollRepeated):
            yield replace(event, instead_of=())
        elif isinstance(event, luck.FateOffered):
            continue
        elif entry.user == actor or "actor" not in event.audience:
            yield event
        elif event.audience == "actor_and_gm":
            yield replace(event, audience="gm")
