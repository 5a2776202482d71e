"""Schicksalsgunst: a point repeats a figure's own failed roll, before anything follows from it."""

from typing import TypeAlias

from msgspec import Struct

from rules import supplies
from rules.dice import rollers
from rules.dice.grammar import parse
from rules.dice.results import Roll
from rules.dice.rollers import Roller
from rules.events import Event
from rules.figure import Figure, Who
from rules.game import AnyGame, Check, Strike
from rules.spellcraft import Order
from rules.stage import Stage

SUPPLY = "SG"


class Attacking(Struct, frozen=True, tag=True):
    figure: int
    target: int
    strike: Strike


class Answering(Struct, frozen=True, tag=True):
    figure: int
    blow: tuple[int, int, int]
    chosen: str | None
    modifier: int
    holds: bool  # for the rest of the run


class Casting(Struct, frozen=True, tag=True):
    figure: int
    order: Order


class Tending(Struct, frozen=True, tag=True):
    figure: int
    patient: int


# What a figure has tried, with all that it takes to try it again.
Deed: TypeAlias = Attacking | Answering | Casting | Tending


class FateOffered(Event, frozen=True):
    who: Who
    points: int
    deed: Deed | None = None  # None: a mere check


def offer(
    game: AnyGame, figure: Figure, check: Check, deed: Deed | None = None
) -> list[FateOffered]:
    """Nothing for a Gegner, whose supplies a button would give away."""
    if check.success or figure.foe or figure.cover or not game.is_repeatable(check):
        return []
    points = supplies.count(game, figure, SUPPLY)
    return [FateOffered(figure.who, points, deed)] if points > 0 else []


def offer_after(stage: Stage, deed: Deed) -> None:
    """Once the fight has played on. Any other check, or another figure's dice, came too late."""
    rolled = [(event, check) for event in stage.events for check in event.find(Check)]
    rollers_of = {who.id if who else 0 for event in stage.events for who, _ in event.dice()}
    if len(rolled) == 1 and rollers_of == {deed.figure}:
        stage.tell(*offer(stage.game, stage.figures[deed.figure], rolled[0][1], deed))


def spend(stage: Stage, figure: Figure) -> Figure:
    return supplies.change(stage, figure, SUPPLY, -1)


def rerolled(roll: Roll, formula: str, roller: Roller) -> tuple[Roll, Roll]:
    """New dice for a roll that begins with that formula, and the roll with them."""
    faces = [face for pool in roll.pools for face in pool.faces]
    old, new = rollers.seeded(0, faces).roll(parse(formula)), roller.roll(parse(formula))
    parts = (*new.parts, *roll.parts[len(old.parts) :])
    return new, Roll(roll.total - old.total + new.total, parts, roll.terms, roll.rounded)
