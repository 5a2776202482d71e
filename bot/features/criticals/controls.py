"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class Settle(Control, tag="krit"):
    figure: int
    table: str
    number: int
    applied: bool = True


class EditTable(Control, tag="krit-aendern"):
    table: str


class SaveTable(Control, tag="krit-speichern"):
    table: str


class ResetTable(Control, tag="krit-vorgabe"):
    table: str
