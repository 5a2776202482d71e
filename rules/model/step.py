"""Defines the result that a game's rule returns."""

from msgspec import Struct

from rules.model.consequences import Infliction
from rules.model.events import Event
from rules.model.figure import Figure
from rules.model.scene import Blow


class Step(Struct, frozen=True, gc=False):
    """Holds what a rule did: the changed figures, the events, and hits that await answers."""

    figures: tuple[Figure, ...] = ()
    events: tuple[Event, ...] = ()
    blows: tuple[Blow, ...] = ()
    fates: tuple[Infliction, ...] = ()  # The stage still has to play these.
