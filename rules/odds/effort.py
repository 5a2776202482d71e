"""Estimates how much work a distribution is, without doing it.

A step is one pair of outcomes added. The other weights were fitted to icepool's timings.
"""

from msgspec import Struct

from rules.dice.tree import Brackets, Chain, Dice, Expression, Negative, Node
from rules.odds.reasons import OddsReason
from rules.refusal import Refusal

MAX_STEPS = 4_000_000
RARE = 1_000_000  # A throw explodes beyond the cut less than once in so many.
_PER_OUTCOME = 40
_PER_FRACTION = 40
_PER_KEPT_STATE = 4
_MAX_SIDES_TO_KEEP = 200  # icepool recurses once per face.


class _Size(Struct, frozen=True):
    outcomes: int = 1
    steps: int = 0
    dense: bool = True  # The outcomes are whole numbers without gaps.
    whole: bool = True


def explosions(dice: Dice) -> int:
    """Returns how often one die is followed as it explodes."""
    depth = 1
    while dice.sides ** (depth + 1) < 2 * dice.count * RARE:  # A reroll can double the chance.
        depth += 1
    return depth


def require_small(expression: Expression) -> None:
    if _steps(expression.root) > MAX_STEPS:
        largest = max(expression.dice, key=_steps)
        raise Refusal(OddsReason.TOO_LARGE, smaller=_smaller(largest).notation)


def _smaller(dice: Dice) -> Dice:
    count, sides = dice.count, dice.sides
    while True:
        count, sides = (count // 2, sides) if count > 1 else (1, max(2, sides // 10))
        smaller = Dice(count, sides, f"{count}W{sides}")
        if _steps(smaller) <= MAX_STEPS:
            return smaller


def _steps(node: Node) -> int:
    size = _size(node)
    return size.steps + size.outcomes * _PER_OUTCOME


def _size(node: Node) -> _Size:
    if isinstance(node, Dice):
        return _dice_size(node)
    if isinstance(node, Brackets | Negative):
        return _size(node.inner)
    if not isinstance(node, Chain):
        return _Size()
    size = _size(node.first)
    for sign, operand in node.rest:
        size = _combined(size, sign, _size(operand))
    return size


def _combined(left: _Size, sign: str, right: _Size) -> _Size:
    pairs = left.outcomes * right.outcomes
    dense = left.dense and right.dense and sign in "+-"
    whole = left.whole and right.whole and sign != "/"
    outcomes = left.outcomes + right.outcomes - 1 if dense else pairs
    steps = (pairs + 5 * outcomes) * (1 if whole else _PER_FRACTION)
    return _Size(outcomes, left.steps + right.steps + steps, dense, whole)


def _dice_size(dice: Dice) -> _Size:
    count, chain = dice.count, explosions(dice) + 1 if dice.explodes else 1
    faces = dice.sides if dice.threshold is None else 2
    steps = dice.sides * chain * _PER_OUTCOME * (1 if dice.is_plain else 4)
    outcomes = count * (faces * chain - 1) + 1
    if not dice.selections:
        pairs = (count - 1) * outcomes * (faces * chain + 5) // 2
        return _Size(outcomes, steps + pairs * (1 + count * chain // 400))  # Weights grow long.
    if faces > _MAX_SIDES_TO_KEEP:
        return _Size(outcomes, MAX_STEPS + 1)
    kept = min([count, *(amount for kind, amount in dice.selections if kind[0] == "k")])
    reach = kept if len(dice.selections) == 1 else count
    pool = faces * count * (faces * kept * reach // 4 + 8 * reach + count // 10) + 4 * faces**2
    if dice.explodes:
        pool *= (count + 1) ** (3 if dice.rerolls else 1)
        steps += (count * chain) ** 2 * faces * (count if dice.rerolls else 1) + count**3 * chain**2
    return _Size(outcomes, steps + pool * _PER_KEPT_STATE // 2)
