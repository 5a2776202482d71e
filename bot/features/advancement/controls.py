"""Advancing by buttons."""

from bot.ui.control import Control


class ShowOffers(Control, tag="steigern"):
    figure: int = 0  # 0: that of whoever presses


class TakeOffer(Control, tag="stufe"):
    figure: int
    value: int  # its place among those that the game can improve
    level: int  # as it was, so that a double tap buys one level
