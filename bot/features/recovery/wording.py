"""Resting, and what keeps a figure from it."""

from bot.features.recovery import events
from bot.features.recovery.actions import RecoveryReason
from bot.ui.lines import line
from bot.ui.refusals import register
from bot.ui.text import counted, escape, listed, named, small
from bot.ui.viewer import Viewer
from rules.care import DaysRested

register({RecoveryReason.NOBODY_NEEDS_CARE: "Alle sind unverletzt oder schon versorgt."})


@line.register
def _still_fighting(event: events.StillFighting, viewer: Viewer) -> str:
    return f"{named(event.who)} kämpft gerade woanders und schläft nicht."


@line.register
def _not_bandaged(event: events.NotBandaged, viewer: Viewer) -> str:
    return small(f"{escape(event.who.name)} ist unverletzt oder schon versorgt.")


@line.register
def _slept_undressed(event: events.SleptUndressed, viewer: Viewer) -> str:
    verb = "haben" if event.wounded[1:] else "hat"
    return f"⚠️ {listed(map(named, event.wounded))} {verb} ohne Verband geschlafen.\n" + small(
        "Erst `/verband`, dann `/schlafen`: So heilen Wunden."
    )


@line.register
def _days_rested(event: DaysRested, viewer: Viewer) -> str:
    text = f"💤 {named(event.who)} rastet {counted(event.days, 'Tag', 'Tage')}"
    if not viewer.sees(event.who):
        return f"{text}."
    pools = (event.lp, "LP"), (event.ap, "AP")
    gain = ", ".join(f"+{points} {unit}" for points, unit in pools if points > 0)
    text += f": {gain}" if gain else "."
    if not event.dressings:
        return text
    held = ", ".join(str(one.roll.total) for one in event.dressings)
    what = "Verbände" if event.dressings[1:] else "Verband"
    return f"{text}\n{small(f'{what} von {escape(event.dressings[0].who.name)}: {held} LP')}"
