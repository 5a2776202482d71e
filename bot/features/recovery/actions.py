"""Between fights: bandages and sleep."""

from bot.core import lookup, targets
from bot.core.lookup import one_or_all
from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import action
from bot.features.clock.actions import at_rest
from bot.features.recovery.events import NotBandaged, StillFighting
from rules import clock, combat, encounter
from rules.consequence_notation import HOUR
from rules.refusal import Refusal


@action
async def bandage(
    play: Play, target: str, figure_name: str | None = None, dice: str | None = None
) -> None:
    """Of several, those who need no bandage or can take none are passed over."""
    helper, patients = lookup.actor(play, figure_name), targets.several(play, target)
    lookup.require_no_fight(play, helper, *patients)
    play.stage.require_able(helper)
    encounter.reveal(play.stage, helper)
    play.enter_dice(dice)
    figures, refusals = play.world.figures, []
    for patient in patients:
        combat.require_target(patient := figures[patient.id])
        try:
            step = play.game.bandage(figures[helper.id], patient, play.stage.roller)
        except Refusal as refusal:
            if refusal.facts.get("name") != patient.name:  # such as a die that has no such face
                raise
            refusals.append(refusal)
            play.tell(NotBandaged(patient.who))
        else:
            play.stage.apply(step, shown=patient.id)
    if len(refusals) == len(patients):
        raise refusals[0]


@action
async def sleep(play: Play, target: str | None = None, hours: int = 8) -> None:
    """Whoever fights in another thread stays awake."""
    play.require_gm()
    if play.stage.scene.round:
        raise Refusal(ActionReason.FIGHT_IS_RUNNING)
    sleepers = one_or_all(play, target, lookup.present(play))
    if all(play.world.fight_of(figure.id) for figure in sleepers):
        lookup.require_no_fight(play, *sleepers)
    clock.pass_time(play.stage, at_rest(play) if target is None else sleepers, hours * HOUR)
    for figure in sleepers:
        if play.world.fight_of(figure.id):
            play.tell(StillFighting(figure.who))
        else:
            play.stage.apply(play.game.sleep(play.world.figures[figure.id], hours), shown=figure.id)
