"""Bringing Gegner into a scene."""

from itertools import islice

from msgspec.structs import replace

from bot.core import limits, lookup
from bot.core.play import Play, Visibility
from bot.core.reasons import ActionReason
from bot.core.running import action, query
from bot.core.suggestions import Given, names_by_alphabet
from bot.features.figures.actions import remarks
from bot.features.foes.events import FoesAdded
from bot.features.tables.actions import seats
from bot.features.templates.stored import TEMPLATES
from bot.store.documents import Seat, new_id
from rules import encounter, names
from rules.dice.limits import MAX_REPEATS
from rules.figure import Figure
from rules.game import AnyGame
from rules.stage import require_alive


@action
async def add(
    play: Play, name: str, block: str | None = None, count: int = 1, hidden: bool = False
) -> None:
    """From a stat block, else from the template or the lasting figure of that name."""
    limits.within("anzahl", count, 1, MAX_REPEATS)
    play.require_gm()
    name = names.clean(name)
    await play.load(TEMPLATES)
    if block is None and count == 1 and (lasting := _lasting(play, name)):
        require_alive(lasting)
        lookup.require_no_other_fight(play, lasting)
        foes = [lasting]
    else:
        foes = _new_foes(play, name, block, count)
    prepared = not play.stage.scene.round
    cover = "hidden" if hidden else "prepared" if prepared else ""
    foes = [replace(foe, cover=cover) for foe in foes]
    play.tell(FoesAdded(tuple(foe.who for foe in foes), prepared, hidden, audience="gm"))
    if foes[0].owner is None:
        remarks.tell_of_new(play, play.game, *foes)
    for foe in foes:
        play.stage.put(foe)
        encounter.join(play.stage, foe)
    play.visibility = Visibility.ACTOR_FIRST
    play.sheets.append(foes[0].id)


def _lasting(play: Play, name: str) -> Figure | None:
    lasting = [f for f in play.world.in_view() if play.world.seats[f.id].npc and f.foe]
    return next((figure for figure in lasting if names.same(name, [figure.name])), None)


def _new_foes(play: Play, name: str, block: str | None, count: int) -> list[Figure]:
    blocks = {template.name: template.block for template in play.world.of(TEMPLATES).values()}
    from_template = block is None
    if block is None:
        name = names.find(name, blocks, ActionReason.UNKNOWN_TEMPLATE)
        block = blocks[name]
    elif template := names.same(block, blocks):  # a template under another name
        block = blocks[template]
    sheet = play.game.create(block)
    taken = seats.taken_names(play)
    if count > 1 or (from_template and names.same(name, taken)):
        all_names = list(islice(names.numbered(name, taken), count))
    else:
        all_names = [seats.claim_name(play, name)]
    foes = [replace(sheet, id=new_id(), name=name, foe=True) for name in all_names]
    for foe in foes:
        play.world.add(foe, Seat(play.guild, play.table.id, scene=play.caller.channel))
    return foes


@query
async def needs_block(play: Play, name: str, count: int) -> AnyGame | None:
    """The game, if nothing is known by that name, so that the GM has to type its values."""
    limits.within("anzahl", count, 1, MAX_REPEATS)
    play.require_gm()
    await play.load(TEMPLATES)
    key = names.fold(names.clean(name))
    saved = any(names.fold(t.name).startswith(key) for t in play.world.of(TEMPLATES).values())
    return None if saved or _lasting(play, name) else play.game


@query
async def known_names(play: Play, given: Given) -> list[str]:
    """The GM's templates and lasting Gegner."""
    play.require_gm()
    await play.load(TEMPLATES)
    lasting = [figure for figure in lookup.known(play) if figure.foe and figure.owner]
    return sorted(
        template.name for template in play.world.of(TEMPLATES).values()
    ) + names_by_alphabet(lasting)
