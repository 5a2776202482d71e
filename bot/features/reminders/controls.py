"""Its buttons. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class StandIn(Control, tag="vertreten"):
    reminder: int
