"""A band leaves the fight, and a figure puts its turn off."""

from enum import auto

from bot.core.leaving import clear_away
from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import action
from rules import morale, turns
from rules.refusal import Reason, Refusal


class BandReason(Reason):
    NOBODY_TO_SURPRISE = auto()


@action
async def rout(play: Play, fight: int, member: int, gives_up: bool) -> None:
    """The band is that of `member`."""
    play.require_gm()
    stage = play.stage
    meant = [band for band in morale.in_sight(stage) if member in [f.id for f in band.figures]]
    if stage.scene.fight != fight or not meant:
        raise Refusal(ActionReason.STALE_BUTTON)
    clear_away(play, morale.rout(stage, meant[0], gives_up))


@action
async def delay(play: Play, ticket: int) -> None:
    scene = play.stage.scene
    if scene.turn is None or scene.turn_ticket != ticket or not turns.can_delay(play.stage):
        raise Refusal(ActionReason.STALE_BUTTON)
    play.require_control(play.world.figures[scene.turn])
    turns.delay(play.stage)
