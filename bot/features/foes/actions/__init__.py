"""Bringing Gegner into a scene."""

from bot.features.foes.actions.adding import add
from bot.features.foes.actions.meaning import known_names

__all__ = ["add", "known_names"]
