"""A file's bytes as text."""

from bot.importers.reasons import FileReason
from rules.refusal import Refusal

MAX_FILE = 8 * 1024 * 1024
# The first that fits counts. Among all code pages, a few umlauts could as well pass for Cyrillic.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # the bot itself only needs the limit

    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    if not fitting:
        raise Refusal(FileReason.UNKNOWN_FORMAT)
    return str(min(fitting, key=lambda match: _ENCODINGS.index(match.encoding)))
