"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class DeleteFigure(Control, tag="loeschen"):
    figure: int
