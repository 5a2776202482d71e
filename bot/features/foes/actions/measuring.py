"""What the worker needs to find how many Gegner suit the party."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from bot.core.play import Play
from bot.core.running import query
from bot.features.fight.actions import fight
from bot.features.foes.actions import meaning
from bot.features.foes.actions.reasons import FoeReason
from bot.features.spells import actions as spells
from bot.features.templates.stored import TEMPLATES
from bot.store.documents import new_id
from rules import names
from rules.dice.limits import MAX_REPEATS
from rules.encounter import MAX_FIGHTERS
from rules.figure import Figure
from rules.forecast.fights import Setup
from rules.refusal import GameReason, Refusal


@dataclass(frozen=True)
class Order:
    setup: Setup
    foes: tuple[Figure, ...]  # the most that may come


@query
async def of_one_kind(play: Play, name: str, block: str | None, count: int) -> Order:
    play.require_gm()
    if count != 1:
        raise Refusal(FoeReason.COUNTED_AND_MEASURED)
    await play.load(TEMPLATES)
    if block is None and (lasting := meaning.lasting(play, name)):
        raise Refusal(FoeReason.LASTING_IS_ONE, name=lasting.name)
    name, block = meaning.name_and_block(play, names.clean(name), block)
    return await order(play, [replace(meaning.sheet(play, block), name=name)] * MAX_REPEATS)


async def order(play: Play, sheets: Sequence[Figure]) -> Order:
    """The party is as it is now, and the Gegner who are there already fight too."""
    stage = play.stage
    joining = [] if stage.scene.round else fight.party(play)
    figures = await spells.completed(play, (*stage.members(), *joining))
    if (room := MAX_FIGHTERS - len(figures)) < 1:
        raise Refusal(GameReason.FIGHT_IS_FULL, limit=MAX_FIGHTERS)
    foes = tuple(replace(sheet, id=new_id(), foe=True) for sheet in sheets[:room])
    Setup(play.game, stage.scene, (*figures, *foes)).require_two_sides()
    return Order(Setup(play.game, stage.scene, figures), foes)
