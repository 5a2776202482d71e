"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class FetchEncounter(Control, tag="begegnung"):
    first: int = 0  # of the names in its menu; two menus of a message must differ
