"""Tables by ranges, written as `bis 7: …`, `8-11: …`, `12: …` or `ab 17: …`."""

import math
import re
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from rules.refusal import Refusal
from rules.ruleset.reasons import RulesetReason

_BAND = re.compile(
    r"\s*(?:bis (?P<up_to>-?\d{1,6})|ab (?P<from>-?\d{1,6})"
    r"|(?P<low>-?\d{1,6})(?: ?[-–] ?(?P<high>\d{1,6}))?)\s*:\s*(?P<result>\S.*?)\s*",
    re.IGNORECASE,
)


class Band(Struct, frozen=True):
    low: float
    high: float
    result: str
    text: str


@lru_cache(maxsize=128)
def bands(texts: tuple[str, ...]) -> list[Band]:
    found = sorted(map(_band, texts), key=lambda band: band.low)
    for lower, upper in pairwise(found):
        if upper.low <= lower.high:
            raise Refusal(RulesetReason.BANDS_OVERLAP, first=lower.text, second=upper.text)
        if upper.low > lower.high + 1:
            raise Refusal(RulesetReason.BANDS_LEAVE_A_GAP, first=lower.text, second=upper.text)
    return found


def _band(text: str) -> Band:
    if found := _BAND.fullmatch(text):
        low = float(found["from"] or found["low"] or -math.inf)
        high = float(found["up_to"] or found["high"] or found["low"] or math.inf)
        if low <= high:
            return Band(low, high, found["result"], text)
    raise Refusal(RulesetReason.UNREADABLE_BAND, band=text)


@lru_cache(maxsize=1024)
def look_up(texts: tuple[str, ...], value: int) -> str:
    """The first and the last band also hold for whatever lies beyond them."""
    table = bands(texts)
    return next((band for band in table if value <= band.high), table[-1]).result
