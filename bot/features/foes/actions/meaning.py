"""What a Gegner's name means. The GM's own figures and templates come before the bestiary."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from bot.core import limits, lookup
from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import query
from bot.core.suggestions import Given, names_by_alphabet
from bot.features.foes.actions.reasons import FoeReason
from bot.features.tables.actions import seats
from bot.features.templates.stored import TEMPLATES
from rules import bands, names, points_by_dice, ready
from rules.dice.limits import MAX_REPEATS
from rules.figure import Figure
from rules.game import AnyGame
from rules.refusal import Refusal

COUNTED = re.compile(r"([0-9]{1,6})(?: ?[x×] | |[x×](?=[A-ZÄÖÜ]))(?=[^\W\d])(.+)")


@dataclass(frozen=True)
class Wanted:
    game: AnyGame
    name: str
    count: int
    block: str | None = None  # None: the name is enough
    needs_form: bool = False


@query
async def wanted(play: Play, typed: str, count: int, is_measured: bool) -> Wanted:
    """What is meant by a name that came without values."""
    limits.within("anzahl", count, 1, MAX_REPEATS)
    play.require_gm()
    await play.load(TEMPLATES)
    if is_measured and count != 1:
        raise Refusal(FoeReason.COUNTED_AND_MEASURED)
    name = names.clean(typed)
    if _is_own(play, name):
        return Wanted(play.game, name, count)
    if found := COUNTED.fullmatch(name):
        if is_measured:
            raise Refusal(FoeReason.COUNTED_AND_MEASURED)
        if count not in (1, int(found[1])):
            raise Refusal(FoeReason.COUNTED_TWICE, name=name, count=count)
        count, name = limits.within("anzahl", int(found[1]), 1, MAX_REPEATS), found[2]
    if template := _kind(name, _templates(play)):
        return Wanted(play.game, template, count)
    if count == 1 and lasting(play, name):
        return Wanted(play.game, name, count)
    bestiary = _bestiary(play)
    if not (creature := _kind(name, bestiary)):
        return Wanted(play.game, name, count, needs_form=True)
    if is_measured:
        return Wanted(play.game, creature, count, bestiary[creature])
    name = seats.free_name(play, creature) if count == 1 else creature
    return Wanted(play.game, name, count, bestiary[creature], needs_form=True)


def name_and_block(play: Play, name: str, block: str | None) -> tuple[str, str]:
    """Without a block, a template's. A block may also be the name of a template or a creature."""
    templates, bestiary = _templates(play), _bestiary(play)
    if block is None:
        name = names.find(name, templates, ActionReason.UNKNOWN_TEMPLATE)
        return name, templates[name]
    if template := names.same(block, templates):
        return name, templates[template]
    if creature := names.same(block, bestiary):
        try:
            play.game.create(block)  # in FFW, `Ork` is a stat block
        except Refusal:
            return name, bestiary[creature]
    return name, block


def sheet(play: Play, block: str) -> Figure:
    """The bestiary's dice need no remark that their mean was taken: the GM did not write them."""
    if block.split() in (known.split() for known in _bestiary(play).values()):
        block = points_by_dice.with_means(block)
    return points_by_dice.average(play.game, block)


def lasting(play: Play, name: str) -> Figure | None:
    known = [f for f in play.world.in_view() if play.world.seats[f.id].npc and f.foe]
    return next((figure for figure in known if names.same(name, [figure.name])), None)


def _is_own(play: Play, name: str) -> bool:
    """The beginning of a template's name is enough."""
    begun = any(names.fold(other).startswith(names.fold(name)) for other in _templates(play))
    return begun or lasting(play, name) is not None


def _kind(typed: str, kinds: Collection[str]) -> str | None:
    return names.same(typed, kinds) or next((k for k in kinds if bands.is_plural(typed, k)), None)


def _templates(play: Play) -> dict[str, str]:
    return {template.name: template.block for template in play.world.of(TEMPLATES).values()}


def _bestiary(play: Play) -> dict[str, str]:
    return {creature.name: creature.block for creature in ready.creatures(play.game)}


@query
async def known_names(play: Play, given: Given) -> list[str]:
    """The GM's templates and lasting Gegner, then the bestiary. A typed number stays in front."""
    play.require_gm()
    await play.load(TEMPLATES)
    templates = sorted(_templates(play))
    own = templates + names_by_alphabet([f for f in lookup.known(play) if f.foe and f.owner])
    creatures = [name for name in _bestiary(play) if not names.same(name, own)]
    if found := re.match(r"[0-9]+ ?[x×]? ", given.get("name", "")):
        return own + [found[0] + name for name in templates + creatures]
    # Where `Ork` would mean the template Orkschamane, `1 Ork` still means the creature.
    return own + [f"1 {name}" if _is_own(play, name) else name for name in creatures]
