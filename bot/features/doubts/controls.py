"""The buttons under a question."""

from bot.ui.control import Control


class SettleDoubt(Control, tag="gemeint"):
    """`choice` is a place among the doubt's choices, or any word for none."""

    ticket: int
    number: int
    choice: str
