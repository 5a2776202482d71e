"""Midgard in German. Importing it registers its lines and refusals."""

from bot.games.midgard import ammunition, combat, edition_reasons, events, reasons
from bot.games.midgard.view import MidgardView

__all__ = ["VIEW", "ammunition", "combat", "edition_reasons", "events", "reasons"]

VIEW = MidgardView()
