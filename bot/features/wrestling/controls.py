"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class Push(Control, tag="druecken"):
    ticket: int
    played: int
    at_once: bool


class CallOff(Control, tag="absagen"):
    ticket: int
    played: int
