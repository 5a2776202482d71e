"""Works out the odds of a free roll, be it an expression or a check."""

from fractions import Fraction

from rules.checks import Question
from rules.dice.walk import walk
from rules.odds.distribution import distribution
from rules.odds.effort import explosions
from rules.odds.reasons import within_reach
from rules.odds.spread import GivenTotals, RollOdds, Spread

_MAX_BRANCHES = 100_000


def roll_odds(question: Question) -> RollOdds:
    expression = question.expression
    if expression.dice:
        spread = Spread(distribution(expression, question.values))
        checks = [question.ask(GivenTotals([total])) for total in spread.weights]
    else:
        with within_reach():
            walked = walk(question.ask, _MAX_BRANCHES)
        spread = Spread.of((chance, check.roll.total) for chance, check in walked)
        checks = [check for _, check in walked]
    successes = frozenset(check.roll.total for check in checks if check.success)
    chance = Fraction(sum(spread.weights[total] for total in successes), spread.whole)
    cuts = {dice.notation: explosions(dice) for dice in expression.dice if dice.explodes}
    return RollOdds(spread, checks[0], successes, chance, tuple(cuts.items()))
