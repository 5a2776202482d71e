"""Where a rule's dice come from."""

import math
import random
import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from types import MappingProxyType

from rules.dice.evaluate import Values, evaluate
from rules.dice.results import Roll
from rules.dice.tree import MAX_DICE, MAX_LENGTH, DiceReason, Expression
from rules.refusal import Refusal

NO_VALUES: Values = MappingProxyType({})
_TOPPED_BY_ZERO = (10, 100)  # real dice show their highest face as 0 or 00


class Roller(ABC):
    thrown = 0  # A random roller counts its dice here.
    is_watched = True  # With False, rules may leave out the events that nobody would read.

    @abstractmethod
    def faces(self, count: int, sides: int) -> tuple[list[int], int]:
        """That many faces, and how many of them were entered by hand."""

    def roll(self, expression: Expression, values: Values = NO_VALUES) -> Roll:
        return evaluate(expression.root, values, self.faces)

    def aside(self, expression: Expression) -> Roll:
        """Rolls on a table. Exact odds leave such a roll out, and do not branch over it."""
        return self.roll(expression)

    def entering(self, faces: Sequence[int]) -> "Roller":
        """The roller for a later step of the same command, with these entered faces alone."""
        return live(faces)


class RandomRoller(Roller):
    """Gives the entered faces first, then random ones, up to a budget of dice."""

    def __init__(
        self, source: random.Random, entered: Iterable[int] = (), budget: float = math.inf
    ) -> None:
        self._source = source
        self._entered = deque(entered)
        self._budget = budget

    def faces(self, count: int, sides: int) -> tuple[list[int], int]:
        self.thrown += count
        if self.thrown > self._budget:
            raise Refusal(DiceReason.TOO_MANY_DICE, limit=MAX_DICE)
        faces: list[int] = []
        while self._entered and len(faces) < count:
            face = self._entered.popleft()
            if face == 0 and sides in _TOPPED_BY_ZERO:
                face = sides
            faces.append(face)
            if not 1 <= face <= sides:
                raise Refusal(DiceReason.NO_SUCH_FACE, face=face, sides=sides)
        entered = len(faces)
        below = self._source.randrange
        faces += [below(sides) + 1 for _ in range(count - entered)]
        return faces, entered


_SYSTEM = random.SystemRandom()


def live(entered: Iterable[int] = ()) -> Roller:
    """The roller of one command in play."""
    return RandomRoller(_SYSTEM, entered, MAX_DICE)


def unlimited() -> Roller:
    """Time must always be able to pass, however many dice that takes."""
    return RandomRoller(_SYSTEM)


def seeded(seed: int, entered: Iterable[int] = ()) -> Roller:
    return RandomRoller(random.Random(seed), entered)


def read_faces(text: str) -> list[int]:
    """Faces of real dice as typed: `13 4` or `13, 4`."""
    words = re.findall(r"[^\s,;]+", text)
    if len(text) > MAX_LENGTH:
        raise Refusal(DiceReason.TOO_LONG, limit=MAX_LENGTH)
    if not words or not all(word.isascii() and word.isdigit() for word in words):
        raise Refusal(DiceReason.UNREADABLE_FACES, text=text)
    return [int(word) for word in words]
