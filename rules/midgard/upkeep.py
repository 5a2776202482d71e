"""The released name of `sheet_changes`."""

from rules.midgard.sheet_changes import adopt, drop, droppable, renew

__all__ = ["adopt", "drop", "droppable", "renew"]
