"""An open form, filled in with one line per field."""

from typing import Any

from discord import ComponentType
from simcord import InteractionResult

from bot.demo import wording
from bot.demo.mistake import Mistake
from bot.demo.seat import Seat
from bot.demo.typed import upload


class Form:
    def __init__(self, seat: Seat, opened: InteractionResult) -> None:
        assert opened.modal
        self.seat, self.opened = seat, opened
        self.title: str = opened.modal["title"]
        self.open_fields: list[dict[str, Any]] = [
            {**part["component"], "label": part["label"]} for part in opened.modal["components"]
        ]
        self.answers: dict[str, Any] = {}

    @property
    def prompt(self) -> str:
        field = self.open_fields[0]
        default = field.get("value") and wording.FORM_DEFAULT.format(value=field["value"])
        optional = "" if field.get("required", True) else wording.FORM_OPTIONAL
        hints = "; ".join(filter(None, [default or field.get("placeholder"), optional]))
        return f"  {field['label']}{f' ({hints})' * bool(hints)}: "

    def fill(self, line: str) -> None:
        field = self.open_fields[0]
        text = line or field.get("value") or ""
        if not text and field.get("required", True):
            raise Mistake(wording.FIELD_IS_REQUIRED, label=field["label"])
        is_file = field["type"] == ComponentType.file_upload.value
        if not is_file and len(text) > field["max_length"]:
            raise Mistake(wording.FIELD_TOO_LONG, label=field["label"], limit=field["max_length"])
        self.answers[field["custom_id"]] = [upload(text)] if is_file else text
        del self.open_fields[0]
