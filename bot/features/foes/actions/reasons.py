"""Why no Gegner came."""

from enum import auto

from rules.refusal import Reason


class FoeReason(Reason):
    COUNTED_TWICE = auto()
    COUNTED_AND_MEASURED = auto()
    NO_DICE = auto()
    LASTING_IS_ONE = auto()
    ONE_IS_TOO_MUCH = auto()
