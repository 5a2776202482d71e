"""Forms for stat blocks, which are too long and have too many lines for an option."""

from discord import ui

from bot.features.foes.controls import AddFoes
from bot.ui.game_view import view_of
from bot.ui.message import Field, form
from rules.game import AnyGame
from rules.statblock import MAX_BLOCK


def foe(game: AnyGame, name: str, count: int, hidden: bool) -> ui.Modal:
    fields = [
        Field("name", "Name", value=name),
        Field("werte", "Werte", view_of(game).foe_example, limit=MAX_BLOCK),
    ]
    return form("Neuer Gegner", fields, AddFoes(count, hidden))
