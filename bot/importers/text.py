"""A file's bytes as text, and as JSON of the shape that a reader expects."""

import re
from typing import TypeVar

from msgspec import DecodeError, ValidationError, convert, json

from bot.importers.sheets import FileReason
from rules.refusal import Refusal

MAX_FILE = 8 * 1024 * 1024
# What German Windows and Macs save. Among all code pages, a few umlauts could pass for Cyrillic.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"]


def decode(data: bytes) -> str:
    from chardet import detect  # The bot itself only needs the limit.

    encoding = detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE)["encoding"]
    return data.decode(encoding or "utf-8", errors="replace")  # A reader refuses what is no text.


def parsed_json(text: str) -> object:
    try:
        return json.decode(text)
    except (DecodeError, RecursionError):
        raise Refusal(FileReason.BROKEN_JSON) from None


T = TypeVar("T")


def shaped(document: object, shape: type[T]) -> T:
    """Numbers may be stored as text."""
    try:
        return convert(document, shape, strict=False)
    except ValidationError as error:
        path = re.findall(r" - at `\$\.?(.*)`$", str(error))
        field = re.findall(r"field `(.*?)`", str(error))
        raise Refusal(FileReason.BAD_FIELD, field=".".join(path + field)) from None
