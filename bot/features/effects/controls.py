"""Its buttons. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class StandUp(Control, tag="aufstehen"):
    figure: int


class ShowRecalled(Control, tag="hinweis"):
    """Shows the GM the notes that were recalled in that entry."""

    ticket: int
