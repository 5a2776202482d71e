"""Surprise, a turn put off, and a band that has had enough."""

from collections.abc import Sequence

from bot.features.bands.actions import BandReason
from bot.features.bands.events import NoFoesInSight
from bot.ui.lines import line
from bot.ui.refusals import register
from bot.ui.text import bold, listed, named, small
from bot.ui.viewer import Viewer
from rules import bands, events
from rules.figure import Who

register(
    {
        BandReason.NOBODY_TO_SURPRISE: "Es ist kein Gegner zu sehen, der überrascht sein könnte. "
        "Bereite sie mit `/kampf gegner` vor und starte dann.",
    }
)


@line.register
def _surprised(event: events.Surprised, viewer: Viewer) -> str:
    if event.foes:
        return "❗ **Die Gegner sind überrascht** und verlieren die erste Runde."
    return "❗ **Die Gruppe ist überrascht** und verliert die erste Runde."


@line.register
def _turn_delayed(event: events.TurnDelayed, viewer: Viewer) -> str:
    return f"⏳ {named(event.who)} wartet ab und handelt am Ende der Runde."


@line.register
def _routed(event: events.Routed, viewer: Viewer) -> str:
    many = len(event.band) > 1
    if event.gives_up:
        return f"🏳️ {_band(event.band)} {'geben' if many else 'gibt'} auf."
    return f"🏃 {_band(event.band)} {'fliehen' if many else 'flieht'}."


def _band(members: Sequence[Who]) -> str:
    """Ork 2, 5 und 6."""
    numbers = [bands.split(who.name)[1] for who in members]
    if None in numbers:
        return bold(listed(who.name for who in members))
    return bold(listed([members[0].name, *map(str, numbers[1:])]))


@line.register
def _no_foes_in_sight(event: NoFoesInSight, viewer: Viewer) -> str:
    return small("Noch ist kein Gegner zu sehen. Die Spielleitung holt sie mit `/kampf gegner`.")
