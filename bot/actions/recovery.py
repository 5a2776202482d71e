"""Between fights: bandages, sleep and talent points."""

from bot.actions import limits, lookup
from bot.actions.events import StillFighting
from bot.actions.play import Play
from bot.actions.reasons import ActionReason
from bot.actions.running import action
from rules import combat, encounter
from rules.figure import Figure
from rules.refusal import Refusal

MAX_AWARD = 1000


@action
async def bandage(
    play: Play, target: str, figure_name: str | None = None, dice: str | None = None
) -> None:
    helper, patient = lookup.actor(play, figure_name), lookup.target(play, target)
    lookup.require_no_fight(play, helper, patient)
    play.stage.require_able(helper)
    helper = encounter.reveal(play.stage, helper)
    combat.require_target(patient := play.world.figures[patient.id])
    play.enter_dice(dice)
    play.stage.apply(play.game.bandage(helper, patient, play.stage.roller), shown=patient.id)


@action
async def sleep(play: Play, target: str | None = None, hours: int = 8) -> None:
    """Whoever fights in another thread stays awake."""
    play.require_gm()
    if play.stage.scene.round:
        raise Refusal(ActionReason.FIGHT_IS_RUNNING)
    sleepers = _one_or_all(play, target, lookup.present(play))
    if all(play.world.fight_of(figure.id) for figure in sleepers):
        lookup.require_no_fight(play, *sleepers)
    for figure in sleepers:
        if play.world.fight_of(figure.id):
            play.tell(StillFighting(figure.who))
        else:
            play.stage.apply(play.game.sleep(figure, hours), shown=figure.id)


@action
async def award(play: Play, points: int, target: str | None = None) -> None:
    play.require_gm()
    limits.within("anzahl", points, 1, MAX_AWARD)
    players = [f for f in lookup.present(play) if not play.world.seats[f.id].npc and not f.dead]
    for figure in _one_or_all(play, target, players):
        play.stage.apply(play.game.award(figure, points))


def _one_or_all(play: Play, target: str | None, everybody: list[Figure]) -> list[Figure]:
    if target is not None:
        play.concerns(figure := lookup.target(play, target))
        return [figure]
    if not everybody:
        raise Refusal(ActionReason.NOBODY_IS_PRESENT)
    return everybody
