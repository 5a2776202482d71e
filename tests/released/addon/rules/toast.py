"""A toast gives a hurt figure some LP back."""

from enum import auto

from rules.dice.grammar import parse
from rules.dice.results import Roll
from rules.events import Event
from rules.figure import Who
from rules.refusal import Reason, Refusal


class WhyToast(Reason):
    IS_SOBER = auto()


class Toasted(Event, frozen=True):
    who: Who
    roll: Roll


def drink(stage, figure):
    if figure.lp == figure.lp_max:
        raise Refusal(WhyToast.IS_SOBER, name=figure.name)
    roll = stage.roller.roll(parse("1W2"))
    stage.tell(Toasted(figure.who, roll))
    stage.apply(stage.game.suffer(figure, -roll.total, 0, stage.roller))
