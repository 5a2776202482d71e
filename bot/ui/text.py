"""Formats words and numbers for messages."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from rules.model.figure import Who
from rules.names import visible

# Discord would read these as formatting, a mention or a masked link.
_MARKUP = re.compile(r"[\\*_~`|<]|(?<=\])\(|^[#>]|^-(?=[ #])")
_FORMATTING = re.compile(r"(?m)\\(.)|\*\*|~~|`|^-# |^#+ ")
_NO_BREAK = "\N{NO-BREAK SPACE}"
_BAD_BREAK = re.compile(
    r"(?<=[^\W\d_]|[+−=≈→×/]) (?=[-+−]?[0-9\[])|(?<=[0-9]) (?=[A-ZÄÖÜ])| (?=[·›])"
)


@lru_cache(maxsize=256)  # A card names the same few figures and weapons over and over.
def escape(text: str) -> str:
    """Puts users' text on one line, and makes Discord show it as typed."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(visible(text).split()))


def plain(markdown: str) -> str:
    """Strips the formatting from one of the bot's messages, for a terminal."""
    return _FORMATTING.sub(lambda found: found[1] or "", markdown)


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def named(who: Who) -> str:
    return bold(who.name)


class SmallPrint(str):
    """This line is Discord's subtext. A quote leaves it out, and the log takes its bare words."""

    __slots__ = ("words",)
    words: str


def small(markdown: str) -> str:
    line = SmallPrint(f"-# {markdown}")
    line.words = markdown
    return line


def struck(line: str) -> str:
    """Strikes a line through. Discord cannot nest that, so marks inside it go."""
    return f"~~{line.replace('~~', '')}~~"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def listed(items: Iterable[str], last: str = "und") -> str:
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if abs(number) == 1 else many}"


def decimal(value: float | Fraction, places: int = 1, brief: bool = False) -> str:
    """Writes a number the German way. With `brief`, `2,0` is written as `2`."""
    places = 0 if brief and round(float(value), places).is_integer() else places
    return f"{float(value):,.{places}f}".translate(str.maketrans(",.", ".,"))


def percent(share: float | Fraction, brief: bool = False) -> str:
    """Writes a share like `23,1 %`. Only the impossible reads 0 and only the certain 100."""
    if 0 < share < 0.0005:
        return "< 0,1 %"
    if 0.9995 <= share < 1:
        return "> 99,9 %"
    return f"{decimal(share * 100, brief=brief)} %"


def gm_mention(user: int) -> str:
    return f"<@{user}>" if user else "niemand (`/tisch leitung` übernimmt)"


def whole(words: str) -> str:
    """Keeps the words on one line."""
    return words.replace(" ", _NO_BREAK)


@lru_cache(maxsize=256)
def unbroken(text: str) -> str:
    """Prevents line breaks that read badly: in `Ork 1`, `4 LP` or `+ 9 Dolch`, or before a dot."""
    return _BAD_BREAK.sub(_NO_BREAK, text)


def dotted(items: Iterable[str], longest: int = 24) -> str:
    """Joins items with dots. Lines break only between items, or inside one over `longest`."""
    kept = (whole(item) if len(item) <= longest else unbroken(item) for item in items)
    return f"{_NO_BREAK}· ".join(filter(None, kept))
