"""What happens to a fight beside its rules."""

from rules.events import Event


class PreparationDropped(Event, frozen=True):
    pass
