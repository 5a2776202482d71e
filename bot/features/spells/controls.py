"""Its buttons, menus and forms. `spell` is the key of a name on the caster's sheet."""

from bot.ui.control import Control


class CastSpell(Control, tag="zauberziel"):
    """`control` only tells the menu from the button beside it."""

    control: int
    ticket: int
    used: int
    spell: int


class GiveNumbers(Control, tag="zauberwerte"):
    figure: int
    spell: int
    modifier: int


class GiveCost(Control, tag="zauberkosten"):
    figure: int
    spell: int
    modifier: int


class Describe(Control, tag="wirkung"):
    """The button, and the form that it opens."""

    ticket: int
    figure: int
    spell: int
    aimed: bool


class AnswerForFoes(Control, tag="gegnerantwort"):
    ticket: int


class BreakOff(Control, tag="zauberende"):
    figure: int
