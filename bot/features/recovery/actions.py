"""Between fights: bandages and sleep."""

from bot.core import lookup
from bot.core.lookup import one_or_all
from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import action
from bot.features.recovery.events import StillFighting
from rules import combat, encounter
from rules.refusal import Refusal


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
    sleepers = one_or_all(play, target, lookup.present(play))
    if all(play.world.fight_of(figure.id) for figure in sleepers):
        lookup.require_no_fight(play, *sleepers)
    for figure in sleepers:
        if play.world.fight_of(figure.id):
            play.tell(StillFighting(figure.who))
        else:
            play.stage.apply(play.game.sleep(figure, hours), shown=figure.id)
