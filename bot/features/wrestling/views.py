"""The buttons of a challenge or a match."""

from discord import ButtonStyle

from bot.features.wrestling.controls import CallOff, Push
from bot.store.world import World
from bot.ui.message import button
from bot.ui.prompt import Prompt
from rules.scene import Match


def match(world: World, going: Match) -> Prompt:
    ids = going.ticket, going.round
    if going.accepted:
        first = button("Nächste Runde", Push(*ids, False), style=ButtonStyle.primary)
        rest = button("Zu Ende spielen", Push(*ids, True))
        return Prompt(rows=[[first, rest, button("Abbrechen", CallOff(*ids))]])
    accept = button("Annehmen", Push(*ids, False), style=ButtonStyle.primary)
    opponent = world.figures[going.figures[1]]
    users = [opponent.owner] if opponent.owner and not opponent.foe else []
    return Prompt(rows=[[accept, button("Ablehnen", CallOff(*ids))]], users=users)
