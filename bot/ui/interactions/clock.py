"""How old an interaction is, though the host's clock may be wrong."""

from collections import deque

import discord

_DEADLINE = 3  # seconds within which Discord takes an answer


def lag_of(interaction: int) -> float:
    """Its age by the host's clock. Its id holds the time at which Discord made it."""
    return (discord.utils.utcnow() - discord.utils.snowflake_time(interaction)).total_seconds()


class Clock:
    """The least lag among the latest interactions that were in time is the clock's own error."""

    def __init__(self) -> None:
        self._lags = deque([0.0], maxlen=16)

    def age(self, lag: float) -> float:
        """Below zero where the clock has been set back."""
        return lag - min(self._lags)

    def was_in_time(self, lag: float) -> None:
        if self.age(lag) > _DEADLINE:  # so the clock has been set forward
            self._lags.clear()
        self._lags.append(lag)


HOST = Clock()
