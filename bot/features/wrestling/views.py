"""The buttons of a challenge or a match."""

from discord import ButtonStyle

from bot.store.world import World
from bot.ui.message import button
from bot.ui.prompt import Prompt
from rules.scene import Match


def match(world: World, going: Match) -> Prompt:
    ids = going.ticket, going.round
    if going.accepted:
        first = button("Nächste Runde", "druecken", *ids, 0, style=ButtonStyle.primary)
        rest = button("Zu Ende spielen", "druecken", *ids, 1)
        return Prompt(rows=[[first, rest, button("Abbrechen", "absagen", *ids)]])
    accept = button("Annehmen", "druecken", *ids, 0, style=ButtonStyle.primary)
    opponent = world.figures[going.figures[1]]
    users = [opponent.owner] if opponent.owner and not opponent.foe else []
    return Prompt(rows=[[accept, button("Ablehnen", "absagen", *ids)]], users=users)
