"""What plays itself after an action, by the table's tempo. No action has to ask for it."""

from bot.store.world import World
from rules.stage import Stage
from rules.tempo import TablePolicy


def policy_of(world: World, stage: Stage) -> TablePolicy:
    if not (table := world.table):
        return TablePolicy(stage, "einzeln")
    seats, settings = world.seats, table.settings
    by_hand = {figure for figure, seat in seats.items() if seat.by_hand}
    never_asked = {
        figure.id
        for figure in world.figures.values()
        if seats[figure.id].auto_defence or (figure.foe and settings.auto_defence)
    }
    return TablePolicy(stage, settings.tempo, by_hand, never_asked)
