"""The other side's roll in an opposed check."""

from rules import checks
from rules.dice.grammar import parse
from rules.dice.rollers import Roller
from rules.dice.tree import Expression, Number, leaves
from rules.figure import Figure
from rules.game import AnyGame, Check
from rules.names import fold


def rival_check(
    called: checks.Question, rival: Figure | None, value: str | None, roller: Roller
) -> Check | None:
    """`value` is a number, or a check of its own; without one the rival makes the same check.

    None where that needs a sheet and there is none.
    """
    game, expression = called.game, checks.read(value) if value else None
    if expression and not (expression.variables or expression.dice) and not called.expression.dice:
        number = roller.roll(expression).total
        return _without_sheet(game, parse(f"{_names(called) or 0}{number:+}"), roller)
    if expression is None and not called.expression.dice and _names(called):
        expression = parse(_names(called))
    expression = expression or called.expression
    if rival:
        return checks.question(game, expression, None, rival, {}, roller).ask(roller)
    has_number = any(isinstance(leaf, Number) for leaf in leaves(expression.root))
    if expression.variables and not (value and has_number):
        return None
    return _without_sheet(game, expression, roller)


def _names(called: checks.Question) -> str:
    """The check without its modifiers, which are for those who are called."""
    return "+".join(f'"{one.name}"' for one in Expression(called.expression.root).variables)


def _without_sheet(game: AnyGame, expression: Expression, roller: Roller) -> Check:
    """Names only say which check it is: `Wahrnehmung+8`."""
    values = {fold(one.name): 0 for one in expression.variables}
    return checks.Question(game, expression, values, None).ask(roller)
