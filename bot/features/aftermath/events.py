"""How far a table is with the steps after a fight."""

from rules.events import Event


class StepTaken(Event, frozen=True):
    """Its reply offers those that are left, since the closing card scrolls away."""

    since: int  # the ticket of the fight's end
    slept: bool = False
    awarded: bool = False
