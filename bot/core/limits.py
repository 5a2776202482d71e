"""Bounds on options that Discord lets through."""

from bot.core.reasons import ActionReason
from rules.dice.limits import MAX_DIGITS
from rules.refusal import Refusal

LARGEST = 10**MAX_DIGITS - 1
MAX_LABEL = 200
MAX_FIGURES = 100  # per user and server


def within(option: str, value: int, lowest: int = -LARGEST, highest: int = LARGEST) -> int:
    if not lowest <= value <= highest:
        raise Refusal(ActionReason.OUT_OF_RANGE, option=option, lowest=lowest, highest=highest)
    return value


def label(option: str, text: str | None) -> str:
    words = " ".join((text or "").split())
    if len(words) > MAX_LABEL:
        raise Refusal(ActionReason.TEXT_TOO_LONG, option=option, limit=MAX_LABEL)
    return words
