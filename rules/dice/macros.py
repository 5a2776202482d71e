"""A user's named expressions, put in where their names stand."""

from collections.abc import Callable, Mapping

from rules.dice.grammar import parse
from rules.dice.limits import MAX_LENGTH, DiceReason
from rules.dice.tree import Brackets, Chain, Comparison, Expression, Negative, Node, Variable
from rules.refusal import GameReason, Refusal


def expand(
    expression: Expression, macros: Mapping[str, str], read: Callable[[str], Expression] = parse
) -> Expression:
    """`macros` holds their texts by folded name. A macro brings its comparison and label."""
    used: list[Expression] = []
    length = 0

    def put_in(node: Node, within: tuple[str, ...]) -> Node:
        nonlocal length
        if isinstance(node, Chain):
            first = put_in(node.first, within)
            return Chain(first, tuple((sign, put_in(part, within)) for sign, part in node.rest))
        if isinstance(node, Brackets | Negative):
            return type(node)(put_in(node.inner, within))
        if not isinstance(node, Variable) or node.key not in macros:
            return node
        if node.key in within:
            raise Refusal(DiceReason.MACRO_LOOP, name=node.name)
        length += len(macros[node.key])
        if length > MAX_LENGTH:
            raise Refusal(DiceReason.TOO_LONG, limit=MAX_LENGTH)
        macro = read(macros[node.key])
        used.append(Expression(macro.root, macro.comparison, macro.label or node.name))
        inner = put_in(macro.root, (*within, node.key))
        return Brackets(inner) if isinstance(inner, Chain) and node != expression.root else inner

    root = put_in(expression.root, ())
    comparison = next((found.comparison for found in [expression, *used] if found.comparison), None)
    if comparison:
        comparison = Comparison(comparison.operator, put_in(comparison.target, ()))
    if sum(found.comparison is not None for found in [expression, *used]) > 1:
        raise Refusal(GameReason.TWO_TARGETS)
    if comparison and Expression(comparison.target).dice:
        raise Refusal(DiceReason.DICE_IN_TARGET)
    labels = dict.fromkeys(source.label for source in [*used, expression] if source.label)
    return Expression(root, comparison, " · ".join(labels))
