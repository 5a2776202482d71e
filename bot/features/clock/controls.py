"""The buttons under poison that outlasts a fight."""

from bot.ui.control import Control


class SettlePoison(Control, tag="gift"):
    """For all at the table on whom a fight has left some."""

    play_out: bool
