"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class ShowRoll(Control, tag="zeigen"):
    ticket: int


class PeekAtRoll(Control, tag="ansehen"):
    ticket: int
