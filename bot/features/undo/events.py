"""A change that was taken back."""

from rules.events import Event


class Undone(Event, frozen=True):
    entry: int
    command: str
    user_name: str
    user: int

    def users(self) -> set[int | None]:
        return {self.user}
