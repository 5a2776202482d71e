"""What the worker does for it. Only the worker calls the loaders."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.worker import Job

if TYPE_CHECKING:
    from bot.importers.sheets import Catalogue
    from rules.ruleset.editing import TableRules


def _read_spells() -> Callable[[bytes, TableRules], Catalogue]:
    from bot.importers.catalogue import read

    return read


read_spells = Job(_read_spells)
