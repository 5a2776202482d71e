"""Spending Schicksalsgunst on a failed roll."""

from msgspec.structs import replace

from bot.core.play import Play
from bot.core.running import action
from bot.features.checks.actions import calls, standing
from bot.features.checks.actions.reasons import CheckReason
from bot.features.checks.events import CallAnswered, RollRepeated
from bot.features.dice import actions as dice
from bot.features.dice.events import Result, Rolled
from bot.store import journal
from rules import fate
from rules.figure import Figure
from rules.refusal import Refusal


@action
async def repeat(play: Play, ticket: int, figure_id: int) -> None:
    entries = await standing.since(play, ticket)
    figure = next((one for one in play.world.in_view() if one.id == figure_id), None)
    if not (entries and figure):
        raise Refusal(CheckReason.TOO_LATE_FOR_FATE)
    play.require_control(figure)
    if standing.has_followed(entries[1:], figure):
        raise Refusal(CheckReason.TOO_LATE_FOR_FATE)
    play.tell(await _check_again(play, entries[0], figure))
    fate.spend(play.stage, figure)


async def _check_again(play: Play, entry: journal.Entry, figure: Figure) -> RollRepeated:
    game, roller = play.game, play.stage.roller
    for event in entry.events:
        if isinstance(event, CallAnswered):
            now = await standing.of(play, event.call)
            if (old := now.results.get(figure.id)) and old.check:
                result = replace(old, check=game.repeat(old.check, roller))
                return RollRepeated(figure.who, calls.opposed(play, now, result), event.call)
        elif isinstance(event, Rolled):
            for roller_of, check in dice.sole_checks(play, event):
                if roller_of.id == figure.id:
                    return RollRepeated(figure.who, Result(figure.who, game.repeat(check, roller)))
    raise Refusal(CheckReason.TOO_LATE_FOR_FATE)
