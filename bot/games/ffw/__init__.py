"""FFW in German. Importing it registers its lines and refusals."""

from bot.games.ffw import events, reasons
from bot.games.ffw.view import FfwView

__all__ = ["VIEW", "events", "reasons"]

VIEW = FfwView()
