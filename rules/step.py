"""What a rule gives back."""

from msgspec import Struct

from rules.consequences import Fate
from rules.events import Event
from rules.figure import Figure
from rules.scene import Blow


class Step(Struct, frozen=True):
    """What a rule did: the figures as they are now, the outcome, and hits that await answers."""

    figures: tuple[Figure, ...] = ()
    events: tuple[Event, ...] = ()
    blows: tuple[Blow, ...] = ()
    fates: tuple[Fate, ...] = ()  # still to be played on `figures` or others; the stage does that
