"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control
from rules.tempo import Tempo


class DecideSeat(Control, tag="platz"):
    figure: int
    ticket: int
    admit: bool


class SetTempo(Control, tag="tempo"):
    tempo: Tempo
