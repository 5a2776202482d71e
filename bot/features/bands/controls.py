"""Its buttons. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class Rout(Control, tag="flucht"):
    fight: int
    member: int
    gives_up: bool


class Delay(Control, tag="spaeter"):
    ticket: int
