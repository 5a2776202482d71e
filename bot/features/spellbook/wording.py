"""What became of a Zauberbuch, and why it stays as it is."""

from bot.features.spellbook.actions.shelf import ShelfReason
from bot.ui.refusals import register

register(
    {
        ShelfReason.FULL: "Das Zauberbuch hätte dann {count} eigene Zauber, und mehr als {limit} "
        "fasst es nicht. Streiche welche mit `/zauberbuch setzen werte:standard`.",
    }
)
