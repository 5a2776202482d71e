"""Why a job has no result."""

from enum import auto

from rules.refusal import Reason


class WorkerReason(Reason):
    USER_HAS_ENOUGH = auto()
    LINE_IS_FULL = auto()
    TOO_SLOW = auto()
    STOPPED = auto()
