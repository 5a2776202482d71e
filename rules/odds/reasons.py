"""Defines why there may be no odds."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import auto

from rules.dice.walk import TooManyBranches
from rules.refusal import Reason, Refusal


class OddsReason(Reason):
    NOTHING_ASKED = auto()
    TWO_QUESTIONS = auto()
    OPTION_DOES_NOT_FIT = auto()
    TOO_LARGE = auto()
    TOO_MANY_CASES = auto()
    NO_PARTY = auto()
    PARTY_IS_DOWN = auto()
    NO_FOES = auto()


@contextmanager
def within_reach() -> Iterator[None]:
    """Turns a walk that is too long into a refusal."""
    try:
        yield
    except TooManyBranches:
        raise Refusal(OddsReason.TOO_MANY_CASES) from None
