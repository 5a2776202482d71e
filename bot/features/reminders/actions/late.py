"""Reminding those who are late, and the GM's move for them."""

from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import action, query
from bot.features.reminders.actions import waits
from bot.features.reminders.events import Reminded, StoodIn
from bot.store import journal
from rules import flow
from rules.refusal import Refusal

HOUR = 3600


def _hours(play: Play) -> int:
    return play.world.table.settings.remind_hours if play.world.table else 0


@query
async def next_due(play: Play) -> int | None:
    if not (hours := _hours(play)):
        return None
    fresh = [wait.since for wait in await waits.current(play) if not wait.is_reminded]
    return min(fresh) + hours * HOUR if fresh else None


@action
async def remind(play: Play, now: int) -> None:
    """Tells nothing if nobody is newly late. Who is late with one answer is late with all."""
    hours, open_waits = _hours(play), await waits.current(play)
    late = dict.fromkeys(
        wait.figure
        for wait in open_waits
        if hours and not wait.is_reminded and wait.since + hours * HOUR <= now
    )
    play.stands, play.journalled = True, bool(late)
    if late:
        figures = [play.world.figures[figure] for figure in late if figure]
        keys = [wait.key for wait in open_waits if wait.is_reminded or wait.figure in late]
        whos = tuple(figure.who for figure in figures if not figure.cover)
        play.tell(Reminded(whos, tuple(keys), hours, bool(flow.awaited(play.stage).blows)))


@action
async def stand_in(play: Play, reminder: int) -> None:
    """For all whom that reminder found late, and who still are."""
    play.require_gm()
    entry = await journal.entry(play.connection, reminder)
    events = entry.events if entry else ()
    keys = {key for event in events if isinstance(event, Reminded) for key in event.waits}
    late = [figure for key, (figure, _) in waits.awaited(play.stage).items() if key in keys]
    if not late:
        raise Refusal(ActionReason.STALE_BUTTON)
    play.tell(StoodIn(tuple(play.world.figures[f].who for f in dict.fromkeys(late) if f)))
    flow.stand_in(play.stage, [figure for figure in late if figure])
