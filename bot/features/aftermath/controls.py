"""The steps after a fight. `since` is the ticket of its end."""

from bot.ui.control import Control


class TendAll(Control, tag="versorgen"):
    since: int
    healer: int
    is_warned: bool = False


class Sleep(Control, tag="nachtruhe"):
    since: int
    is_warned: bool = False


class ShowAwards(Control, tag="lohn"):
    since: int


class Award(Control, tag="belohnen"):
    since: int
    points: int


class AskAward(Control, tag="lohnfrage"):
    since: int


class AwardAsTyped(Control, tag="lohnzahl"):
    since: int
