"""Its buttons, menus and forms. Their tags and fields stand in old messages, so they stay."""

from bot.ui.control import Control


class ChooseGame(Control, tag="neu_spiel"):
    draft: int
    preset: str


class Move(Control, tag="neu_zug"):
    """A menu gives the value by its choice."""

    draft: int
    move: str
    value: str = ""


class EnterRace(Control, tag="neu_rasse"):
    draft: int


class AskName(Control, tag="neu_name"):
    draft: int


class EnterName(Control, tag="neu_benannt"):
    draft: int
    is_last: bool


class Finish(Control, tag="neu_fertig"):
    draft: int


class AskBlock(Control, tag="neu_werte"):
    draft: int


class EnterBlock(Control, tag="neu_block"):
    draft: int


class OpenTopic(Control, tag="neu_thema"):
    draft: int
    at: int


class AnswerTopic(Control, tag="neu_antwort"):
    draft: int
    at: int
