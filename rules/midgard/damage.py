"""The dice in an entry's brackets."""

import re

from rules.dice.grammar import parse_formula
from rules.dice.walk import require_no_zero_divisor
from rules.midgard.reasons import MidgardReason
from rules.refusal import GameReason, Refusal
from rules.statblock import Entry

MAX_DAMAGE_DICE = 100  # so that a spell and its targets' death rolls fit one command's dice


def dice(entry: Entry, text: str) -> str:
    """A formula from the brackets, in the usual spelling."""
    try:
        formula = parse_formula(text)
        require_no_zero_divisor(formula)
    except Refusal:
        raise Refusal(GameReason.BAD_DAMAGE, entry=entry.text) from None
    if sum(part.count for part in formula.dice) > MAX_DAMAGE_DICE:
        raise Refusal(MidgardReason.TOO_MANY_DAMAGE_DICE, entry=entry.text, limit=MAX_DAMAGE_DICE)
    return re.sub(r"[wd](?=[0-9%])", "W", "".join(text.lower().split()))
