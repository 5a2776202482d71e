"""Midgard in German. Importing it registers its lines and refusals."""

from bot.games.midgard import combat, events, reasons
from bot.games.midgard.view import MidgardView

__all__ = ["VIEW", "combat", "events", "reasons"]

VIEW = MidgardView()
