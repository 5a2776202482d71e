"""Gegner that have come into a scene."""

from rules.events import Event
from rules.figure import Who
from rules.forecast.sizing import Fit


class FoesAdded(Event, frozen=True):
    foes: tuple[Who, ...]
    prepared: bool
    hidden: bool


class FoesMeasured(Event, frozen=True):
    fit: Fit
    with_others: bool  # the scene had Gegner before, who count too


class PointsRolled(Event, frozen=True):
    points: tuple[tuple[Who, int], ...]  # the LP of each


class NumberKeptInName(Event, frozen=True):
    name: str
