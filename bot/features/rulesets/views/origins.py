"""Where each value of a rule set comes from, and which note explains it."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any

from bot.ui.game_view import RuleNote, game_views
from rules.ruleset.documents import preset_document, preset_game
from rules.ruleset.editing import TableRules
from rules.ruleset.model import flat

ORIGINS = {"S": "Regeltext", "B": "Grundspiel", "R": "Festlegung des Bots"}
_UNEXPLAINED = RuleNote("Weitere Werte", "R", "Zu diesen Schlüsseln gibt es keine Erklärung.")


@dataclass(frozen=True)
class Setting:
    key: str
    value: Any
    usual: Any  # the preset's value; None in a row that the group has added
    note: RuleNote
    from_edition: bool  # the preset follows the base game here, not the text that the note cites

    @property
    def is_own(self) -> bool:
        return bool(self.value != self.usual)

    @property
    def origin(self) -> str:
        """Of the preset's value."""
        return "B" if self.from_edition else self.note.origin


def origin(letter: str) -> str:
    return f"{ORIGINS[letter]} [{letter}]"


def settings(house: TableRules) -> dict[str, Setting]:
    game = preset_game(house.preset)
    usual, main = flat(preset_document(house.preset)), flat(preset_document(game))
    return {
        key: Setting(key, value, usual.get(key), _note(game, key), usual.get(key) != main.get(key))
        for key, value in flat(house.document).items()
    }


@lru_cache(maxsize=2048)
def _note(game: str, key: str) -> RuleNote:
    """The one that names the key most closely."""
    covering = [
        (len(pattern.replace("*", "")), note)
        for note in game_views()[game].notes
        for pattern in note.keys
        if fnmatchcase(key, pattern)
    ]
    return max(covering, key=lambda pair: pair[0], default=(0, _UNEXPLAINED))[1]
