"""A catalogue's ways to write a cost or a time, in the notation of spells."""

import re

from rules.names import fold

_GRADE, _BEING = r"(?:s?gr|grad)\.?", r"(?:#? ?ws|wesen|ziel|opfer|person|blitz)\.?"
_PER = r" ?(?:ap)? ?(?::|\*|x|×|/|je|pro) ?"
_NUMBER = "([0-9]{1,4})"
# What a person writes for a cost that only the casting settles: `alle (mind. 9)`, `3-9`, `1:m`.
_OPEN_COST = re.compile(
    rf"(?:var(?:iabel|\.)?|alle?|mind?(?:estens|\.)?|max\.?|ab|bis)(?![a-z]).*|[0-9]+ ?\+"
    rf"|[0-9]+ ?(?:[-–/]|bis|oder) ?[0-9].*|[0-9]+{_PER}\S.*|.*(?:# ?[*x×]|[*x×] ?#|\b{_GRADE}\b).*"
)
_LONGEST = 40
_SECONDS = {"s": 1, "sec": 1, "sek": 1, "sekunde": 1, "sekunden": 1, "runde": 10, "runden": 10}
_SECONDS |= {"min": 60, "minute": 60, "minuten": 60}
_SECONDS |= dict.fromkeys(("h", "std", "stunde", "stunden"), 3600)
_SECONDS |= dict.fromkeys(("d", "tag", "tage"), 86400)
_INSTANT = ("0", "augenblick", "sofort")


def cost(text: str) -> str | None:
    """None where it is no cost that anybody writes."""
    key = re.sub(r"^ap ?:? ?| ?ap$", "", fold(text))
    if re.fullmatch(_NUMBER, key):
        return f"{key} AP"
    for unit, word in ((_GRADE, "Grad"), (_BEING, "Ziel")):
        if found := re.fullmatch(rf"{_NUMBER}{_PER}{unit}|{unit}(?: ?[*x×] ?{_NUMBER})?", key):
            return f"{found[1] or found[2] or 1} AP je {word}"
    return asked(re.sub("(?i)^AP ?: ?", "", text)) if _OPEN_COST.fullmatch(key) else None


def asked(text: str) -> str:
    return f"AP: {one_term(text)}"


def one_term(text: str) -> str:
    """As it is written, but for the signs that would end a term."""
    text = re.sub(r"(?<=[0-9]),(?=[0-9])", ".", " ".join(text.split()))
    text = re.sub(" ?[,;] ?", " / ", text).replace('"', "'")[:_LONGEST].strip()
    is_paired = re.fullmatch(r"(?:[^()]|\([^()]*\))*", text)
    return text if is_paired else re.sub("[()]", "", text)


def seconds(text: str) -> int | None:
    """Of a casting; of `mind. 2 min` and `1-3 h`, the least. None where it names no time."""
    key = fold(text)
    found = re.fullmatch(
        r"(?:mind?\.? ?)?([0-9]{1,4}(?:[.,][0-9]+)?)(?: ?[-–] ?[0-9]+)? ?([a-z]+)\.?", key
    )
    if found and found[2] in _SECONDS:
        return round(float(found[1].replace(",", ".")) * _SECONDS[found[2]])
    return 0 if key in _INSTANT else None
