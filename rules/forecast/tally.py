"""What many fights add up to."""

import math
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from rules.forecast.fights import Fought, Result, Setup, is_dying

_Z = 1.96  # for 95 % confidence


class Risk(Struct, frozen=True):
    name: str
    down: float
    dying: float  # dead or dying at the end


class Forecast(Struct, frozen=True):
    fights: int
    won: float
    lost: float
    open: float
    rounds: float
    risks: tuple[Risk, ...]  # of the party, the greatest first

    @property
    def margin(self) -> float:
        """To the farther end of Wilson's interval, which stays honest at 0 and 100 %."""
        pull = _Z**2 / self.fights
        centre = (self.won + pull / 2) / (1 + pull)
        reach = math.sqrt(pull * self.won * (1 - self.won) + pull**2 / 4) / (1 + pull)
        return abs(centre - self.won) + reach


def tally(setup: Setup, fights: Iterable[Fought]) -> Forecast:
    party = [figure for figure in setup.figures if not figure.foe]
    results: Counter[Result] = Counter()
    down: Counter[int] = Counter()
    dying: Counter[int] = Counter()
    rounds = 0
    for fought in fights:
        results[fought.result] += 1
        rounds += fought.rounds
        for member in party:
            down[member.id] += setup.game.vitals(figure := fought.figures[member.id]).down
            dying[member.id] += is_dying(setup.game, figure)
    count = results.total()
    risks = [Risk(f.name, down[f.id] / count, dying[f.id] / count) for f in party]
    risks.sort(key=lambda risk: (risk.down, risk.dying), reverse=True)
    won, lost, undecided = results["won"], results["lost"], results["open"]
    return Forecast(
        count, won / count, lost / count, undecided / count, rounds / count, tuple(risks)
    )
