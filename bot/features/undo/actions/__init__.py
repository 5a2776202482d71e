"""Undo and redo put rows back. No command has code of its own for either."""

from bot.features.undo.actions.restoring import restore as restore
from bot.features.undo.actions.undoing import undo as undo
