"""Letting time pass."""

from bot.core import lookup
from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import action
from bot.features.clock.events import TimePassed
from rules import clock
from rules.consequence_notation import read_duration
from rules.figure import Figure
from rules.inflicting import rounds_of
from rules.refusal import Refusal


def at_rest(play: Play) -> list[Figure]:
    """Whoever fights in another thread keeps the time of that fight."""
    return [figure for figure in lookup.known(play) if not play.world.fight_of(figure.id)]


@action
async def pass_time(play: Play, duration: str) -> None:
    play.require_gm()
    if play.stage.scene.round:
        raise Refusal(ActionReason.FIGHT_IS_RUNNING)
    play.tell(TimePassed(rounds := rounds_of(read_duration(duration), play.stage.roller)))
    clock.pass_time(play.stage, at_rest(play), rounds)


@action
async def settle_poison(play: Play, play_out: bool) -> None:
    play.require_gm()
    figures = [f for f in at_rest(play) if not f.foe and any(e.stalled for e in f.effects)]
    if not figures:
        raise Refusal(ActionReason.STALE_BUTTON)
    for figure in figures:
        clock.settle_poison(play.stage, figure, play_out)
