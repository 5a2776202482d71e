"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from typing import Literal

from bot.ui.control import Control
from rules.forecast.sizing import Difficulty


class AddFoes(Control, tag="gegner"):
    count: int
    hidden: bool
    rolled: bool = False
    difficulty: Difficulty | Literal[""] = ""
