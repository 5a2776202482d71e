"""JSON files, checked against the shape that a reader expects."""

import json
import re
from typing import TypeVar

from msgspec import ValidationError, convert

from bot.importers.reasons import FileReason
from rules.refusal import Refusal

T = TypeVar("T")


def parsed_json(text: str) -> object:
    try:
        document = json.loads(text, strict=False)
        json.dumps(document, ensure_ascii=False).encode()  # half a surrogate pair is no text
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text[error.pos] in "{[":  # a document on each line
            raise Refusal(FileReason.UNKNOWN_FORMAT) from None
        raise Refusal(FileReason.BROKEN_JSON, line=error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal(FileReason.UNKNOWN_FORMAT) from None
    return document


def shaped(document: object, shape: type[T]) -> T:
    """Numbers may be stored as text."""
    try:
        return convert(document, shape, strict=False)
    except ValidationError as error:
        path = re.findall(r" - at `\$\.?(.*)`$", str(error))
        field = re.findall(r"field `(.*?)`", str(error))
        raise Refusal(FileReason.BAD_FIELD, field=".".join(path + field)) from None
