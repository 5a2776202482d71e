"""What the worker does for it."""

from collections.abc import Callable, Sequence

from bot.worker import Job
from rules.figure import Figure
from rules.forecast import sizing
from rules.forecast.fights import Setup


def _fit() -> Callable[[Setup, Sequence[Figure], sizing.Difficulty, int], sizing.Fit]:
    return sizing.fit


fit = Job(_fit)
