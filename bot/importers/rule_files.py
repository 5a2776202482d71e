"""A rule file's bytes as a table's rules."""

from bot.importers.text import decode
from rules.refusal import Refusal
from rules.ruleset import editing
from rules.ruleset.editing import TableRules
from rules.ruleset.reasons import RulesetReason

_WIDEST_CHARACTER = 4  # bytes


def require_size(size: int) -> None:
    if size > editing.MAX_FILE * _WIDEST_CHARACTER:
        raise Refusal(RulesetReason.TOO_LARGE, limit=editing.MAX_FILE)


def read(data: bytes, current: TableRules | None = None) -> TableRules:
    try:
        text = decode(data)
    except Refusal:
        raise Refusal(RulesetReason.NOT_TEXT) from None
    return editing.from_toml(text, current)
