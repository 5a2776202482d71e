"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class ConfirmImport(Control, tag="import-ja"):
    draft: int


class ImportAsNew(Control, tag="import-neu"):
    draft: int


class DecideImport(Control, tag="import-sl"):
    draft: int
    owner: int
    admit: bool


class ShowSinceImport(Control, tag="import-seit"):
    figure: int
