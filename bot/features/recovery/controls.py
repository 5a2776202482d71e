"""The answer to the warning before untrained first aid."""

from bot.ui.control import Control


class TendUntrained(Control, tag="ungelernt"):
    """As a menu, it is for the patients that are chosen."""

    helper: int
    patient: int = 0  # 0: all of the party who need it
