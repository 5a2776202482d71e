"""What happens in a match. The rules declare it."""

from rules.wrestling import Challenged, Wrestled

__all__ = ["Challenged", "Wrestled"]
