"""Works out the odds of Armdrücken, round by round over every state that a match can reach."""

import math
from collections import defaultdict
from fractions import Fraction

from msgspec import Struct

from rules import wrestling
from rules.dice.rollers import Roller
from rules.dice.walk import TooManyBranches, walk
from rules.game import AnyGame
from rules.model.figure import Figure
from rules.model.scene import Match
from rules.odds.attacks import stand_in
from rules.odds.reasons import within_reach
from rules.odds.spread import GivenTotals, Recorder, Spread
from rules.wrestling import Ending, Wrestled

_MAX_BRANCHES = 20_000  # This limits one round.
_MAX_STATES = 60_000


class MatchOdds(Struct, frozen=True):
    win: Fraction
    draw: Fraction
    loss: Fraction
    rounds: Fraction


def match_odds(game: AnyGame, challenger: Figure, opponent: Figure) -> MatchOdds:
    with within_reach():
        return _Matches(game, challenger, opponent).odds()


def own_push(game: AnyGame, figure: Figure) -> Spread:
    """Returns its roll with the arms in the middle, which no opponent changes."""
    with within_reach():
        matches = _Matches(game, figure, stand_in(game, figure))
        walked = walk(lambda roller: matches.play(matches.start, roller)[1], _MAX_BRANCHES)
    return Spread.of((chance, told.sides[0].roll.total) for chance, told in walked)


class _Matches:
    def __init__(self, game: AnyGame, challenger: Figure, opponent: Figure) -> None:
        self.game, self.sides = game, (challenger, opponent)
        self.start = wrestling.begin(game, challenger, opponent)
        self._moves: dict[int, list[tuple[Fraction, list[int]]]] = {}

    def play(self, match: Match, roller: Roller) -> tuple[Match, Wrestled]:
        return wrestling.play_round(self.game, match, *self.sides, roller)

    def moves(self, match: Match) -> list[tuple[Fraction, list[int]]]:
        """Lists each way that the arms can go, with its chance and totals that make them go so.

        The dice matter only through that way, so one walk serves every state with this lead.
        """

        def move(roller: Roller) -> tuple[int, list[int]]:
            recorder = Recorder(roller)
            return self.play(match, recorder)[0].lead, recorder.totals

        if match.lead not in self._moves:
            by_lead: dict[int, tuple[Fraction, list[int]]] = {}
            for chance, (lead, totals) in walk(move, _MAX_BRANCHES):
                by_lead[lead] = (chance + by_lead[lead][0] if lead in by_lead else chance), totals
            self._moves[match.lead] = list(by_lead.values())
        return self._moves[match.lead]

    def odds(self) -> MatchOdds:
        endings: dict[Ending, Fraction] = defaultdict(Fraction)
        rounds, visited = Fraction(), 0
        # Weights are whole numbers over one denominator, since fractions are slow to reduce.
        going, whole = {self.start: 1}, 1
        while going:
            if (visited := visited + len(going)) > _MAX_STATES:
                raise TooManyBranches
            rounds += Fraction(sum(going.values()), whole)
            scale = math.lcm(*(c.denominator for match in going for c, _ in self.moves(match)))
            going, ended = self._round(going, scale)
            whole *= scale
            for ending, weight in ended.items():
                endings[ending] += Fraction(weight, whole)
        return MatchOdds(endings["challenger"], endings["draw"], endings["opponent"], rounds)

    def _round(
        self, going: dict[Match, int], scale: int
    ) -> tuple[dict[Match, int], dict[Ending, int]]:
        goes_on: dict[Match, int] = defaultdict(int)
        ended: dict[Ending, int] = defaultdict(int)
        for match, weight in going.items():
            for chance, totals in self.moves(match):
                after, told = self.play(match, GivenTotals(totals))
                share = weight * (chance.numerator * scale // chance.denominator)
                if told.ending:
                    ended[told.ending] += share
                else:
                    goes_on[after] += share
        return goes_on, ended
