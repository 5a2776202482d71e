"""The limit on how fast one user may send commands and clicks."""

import time
from collections import OrderedDict, deque

from bot.core.reasons import TroubleReason
from rules.refusal import Refusal

WINDOW = 10  # seconds


class FloodGate:
    def __init__(self, limit: int) -> None:
        """A limit of 0 lets everything through."""
        self.limit = limit
        self._recent: OrderedDict[int, deque[float]] = OrderedDict()  # the latest user last

    def admit(self, user: int) -> None:
        if not self.limit:
            return
        now = time.monotonic()
        while self._recent and next(iter(self._recent.values()))[-1] <= now - WINDOW:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(user, deque(maxlen=self.limit))
        if len(times) == self.limit and times[0] > now - WINDOW:
            raise Refusal(TroubleReason.FLOOD, limit=self.limit, seconds=WINDOW)
        times.append(now)
        self._recent.move_to_end(user)
