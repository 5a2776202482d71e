"""A secret roll for those who may see it, and its buttons."""

from bot.features.dice.events import Rolled
from bot.ui.lines import told
from bot.ui.message import Message
from bot.ui.viewer import Viewer


def secret_roll(rolled: Rolled) -> Message:
    return Message(told([rolled], Viewer(is_gm=True)), private=True)
