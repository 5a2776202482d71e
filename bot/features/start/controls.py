"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control
from rules.forecast.sizing import Difficulty


class OpenTable(Control, tag="los_spiel"):
    preset: str = ""  # a menu gives it by its choice


class TakeFigure(Control, tag="los_figur"):
    table: int
    name: str = ""  # without one, the next that is free


class MakeFigure(Control, tag="los_neu"):
    pass


class AskFile(Control, tag="los_datei"):
    pass


class ImportFile(Control, tag="los_import"):
    pass


class ShowEncounters(Control, tag="los_auswahl"):
    table: int


class SetDifficulty(Control, tag="los_stufe"):
    table: int
    difficulty: Difficulty


class ShowOwnFoes(Control, tag="los_eigene"):
    table: int


class BeginEncounter(Control, tag="los_kampf"):
    table: int
    name: str
    difficulty: Difficulty
    joins_prepared: bool = False


class BeginPrepared(Control, tag="los_start"):
    table: int
