"""The GM's say in a run of Gegner. The run itself follows from any action."""

from msgspec.structs import replace

from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import action
from bot.features.fight.actions.turn import Moment, moment_of
from bot.features.fight.events import RunReleased, RunsStopped
from rules import flow
from rules.refusal import Refusal


@action
async def let_run(play: Play, moment: Moment, by_hand: tuple[int, ...] = ()) -> None:
    """The run stops at each of `by_hand`, and goes on after its turn."""
    scene = play.stage.scene
    is_going = scene.released and not scene.held
    if not scene.round or moment_of(scene) != moment or is_going:
        raise Refusal(ActionReason.STALE_BUTTON)
    play.require_gm()
    if not set(by_hand) <= set(scene.members):
        raise Refusal(ActionReason.STALE_BUTTON)
    play.stage.scene = replace(scene, taken=(*scene.taken, *by_hand))
    flow.release(play.stage)
    play.tell(RunReleased(tuple(play.world.figures[figure].who for figure in by_hand)))


@action
async def stop(play: Play, fight: int, stopped: bool) -> None:
    """For the rest of this fight, or until the GM lets them go on."""
    scene = play.stage.scene
    if not scene.round or scene.fight != fight or scene.stopped == stopped:
        raise Refusal(ActionReason.STALE_BUTTON)
    play.require_gm()
    play.stage.scene = replace(scene, stopped=stopped, released=False, held=False)
    play.tell(RunsStopped(stopped))
