"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class Restore(Control, tag="wiederherstellen"):
    ticket: int  # of the undo
