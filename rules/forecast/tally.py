"""Sums simulated fights up, and says how far the sums can be trusted."""

import math
import random
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice
from typing import TypeAlias

from msgspec import Struct

from rules.forecast.fights import Fought, Setup, fights, is_dying

# A sample that stops at its margin is a little too sure of itself, so 95 % takes more than 1.96.
_Z = 2.05
_BATCH_FIGHTS, _BATCH_TURNS = 50, 1200  # A batch ends at either, within a twentieth of a second.
_SMALL_BATCHES = 12  # A sample that needs more is a long one, and gains by batches of triple size.


class Risk(Struct, frozen=True):
    name: str
    down: float
    dying: float  # This is the chance to end dead or dying.


class Forecast(Struct, frozen=True):
    """Holds the shares of so many fights, and their mean length."""

    fights: int
    won: float
    lost: float
    open: float
    rounds: float
    risks: tuple[Risk, ...]  # These are the party's, in its order.
    death: float = 0  # Somebody of the party ends dead or dying, and did not begin so.
    won_alive: float = 0  # The party wins without such a death.

    @property
    def margin(self) -> float:
        """Returns a margin that holds for each of the shares."""
        shares = [self.won, self.open, self.death, self.won_alive]
        shares += [share for risk in self.risks for share in (risk.down, risk.dying)]
        return max(margin_of(share, self.fights) for share in shares)

    @property
    def by_risk(self) -> list[Risk]:
        return sorted(self.risks, key=lambda risk: (risk.down, risk.dying), reverse=True)

    def plus(self, other: "Forecast") -> "Forecast":
        count = self.fights + other.fights

        def mean(mine: float, theirs: float) -> float:
            return (mine * self.fights + theirs * other.fights) / count

        return Forecast(
            count,
            mean(self.won, other.won),
            mean(self.lost, other.lost),
            mean(self.open, other.open),
            mean(self.rounds, other.rounds),
            tuple(
                Risk(a.name, mean(a.down, b.down), mean(a.dying, b.dying))
                for a, b in zip(self.risks, other.risks, strict=True)
            ),
            mean(self.death, other.death),
            mean(self.won_alive, other.won_alive),
        )


# A sample adds up the batches of a seed in their order, until it is enough or the seconds are up.
IsEnough: TypeAlias = Callable[[Forecast], bool]
Sample: TypeAlias = Callable[[Setup, int, IsEnough, float], Awaitable[Forecast]]


def margin_of(share: float, count: int) -> float:
    """Returns the 95 % margin by the far end of Wilson's interval, which also holds at 0 and 1."""
    pull = _Z**2 / count
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    # Near an even share, every sample stops at the same count, so two standard errors are enough.
    return min(abs(centre - share) + reach, 1 / math.sqrt(count))


def within(margin: float) -> IsEnough:
    return lambda forecast: forecast.margin <= margin


def batch(setup: Setup, seed: int, number: int) -> Forecast:
    """Plays one batch. Its dice depend on nothing else, so any process may play it."""
    played, turns, size = [], 0, 1 if number < _SMALL_BATCHES else 3
    own_seed = random.Random(f"{seed}/{number}").getrandbits(64)
    for fought in islice(fights(setup, own_seed), size * _BATCH_FIGHTS):
        played.append(fought)
        if (turns := turns + fought.rounds * len(setup.figures)) >= size * _BATCH_TURNS:
            break
    return tally(setup, played)


def tally(setup: Setup, fights: Iterable[Fought]) -> Forecast:
    game, played = setup.game, list(fights)
    party = [figure for figure in setup.figures if not figure.foe]
    living = [figure.id for figure in party if not is_dying(game, figure)]

    def mean(of: Callable[[Fought], int]) -> float:
        return sum(map(of, played)) / len(played)

    def risk(name: str, member: int) -> Risk:
        down = mean(lambda fought: game.vitals(fought.figures[member]).down)
        return Risk(name, down, mean(lambda fought: is_dying(game, fought.figures[member])))

    def costs_a_life(fought: Fought) -> bool:
        return any(is_dying(game, fought.figures[member]) for member in living)

    return Forecast(
        len(played),
        mean(lambda fought: fought.result == "won"),
        mean(lambda fought: fought.result == "lost"),
        mean(lambda fought: fought.result == "open"),
        mean(lambda fought: fought.rounds),
        tuple(risk(figure.name, figure.id) for figure in party),
        mean(costs_a_life),
        mean(lambda fought: fought.result == "won" and not costs_a_life(fought)),
    )
