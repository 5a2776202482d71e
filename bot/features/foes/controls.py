"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class AddFoes(Control, tag="gegner"):
    count: int
    hidden: bool
