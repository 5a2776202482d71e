"""A change that was taken back, or restored."""

from rules.events import Event


class Undone(Event, frozen=True):
    entry: int
    command: str
    user_name: str
    user: int
    # The change that was the last one afterwards, or 0. None: it cannot be restored.
    rests_on: int | None = None

    def users(self) -> set[int | None]:
        return {self.user}


class Restored(Event, frozen=True):
    command: str
    user_name: str
    user: int

    def users(self) -> set[int | None]:
        return {self.user}
