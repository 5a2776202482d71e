"""Awards points, and lets figures spend them."""

import re
from collections.abc import Sequence
from enum import auto

from msgspec import Struct
from msgspec.structs import astuple

from bot.core import lookup, reasons, suggestions, targets
from bot.core.play import Play
from bot.core.reasons import ActionReason, require_fresh
from bot.core.running import action, query
from bot.store.world import World
from rules import learning, supplies
from rules.capabilities import LevelOffer
from rules.learning import LearningReason, Price
from rules.model.events import Event
from rules.model.figure import Figure
from rules.refusal import Reason, Refusal

MAX_AWARD = 1000


class PointsToSpend(Event, frozen=True):
    """Somebody can afford a level now."""


class AdvancementReason(Reason):
    NOTHING_AFFORDABLE = auto()
    NOT_A_PRICE = auto()


class Spender(Struct, frozen=True):
    """This figure has points that it can spend."""

    world: World
    figure: Figure
    others: list[Figure]  # The caller could advance these too.


def offers(world: World, figure: Figure) -> list[LevelOffer]:
    return advancement.offers(figure) if (advancement := world.game.advancement) else []


def players(world: World) -> list[Figure]:
    """Lists the players' figures that are present and alive."""
    seats = world.seats
    there = (f for f in world.in_view() if not (seats[f.id].npc or seats[f.id].absent))
    return lookup.by_name(figure for figure in there if not (figure.foe or figure.dead))


@action
async def improve(
    play: Play,
    value: str,
    figure_name: str | None = None,
    dice: str | None = None,
    price: Price | None = None,
) -> None:
    figure = await lookup.editable(play, figure_name)
    play.enter_dice(dice)
    _improve(play, figure, value, price)


@action
async def improve_by_form(play: Play, figure_id: int, value: str, typed: Sequence[str]) -> None:
    """`typed` are the parts of the price, of which an empty one is 0."""
    figure = await lookup.editable_by_id(play, figure_id)
    for text in typed:
        if not re.fullmatch(r"[0-9]{0,9}", text.strip()):
            raise Refusal(AdvancementReason.NOT_A_PRICE, typed=text)
    price = Price(*(int(text.strip() or 0) for text in typed))
    _improve(play, figure, value, price if "".join(typed).strip() else None)


def _improve(play: Play, figure: Figure, value: str, price: Price | None) -> None:
    advancement = play.game.require(play.game.advancement, "/steigern")
    for option, amount in zip(("ep", "gold", "pp"), astuple(price or Price()), strict=True):
        reasons.within(option, amount, 0)
    if school := learning.of(play.game):
        school.learn(play.stage, figure, value, price)
    elif price:
        raise Refusal(LearningReason.PRICE_NOT_IN_THIS_GAME)
    else:
        play.stage.apply(advancement.improve(figure, value, play.stage.roller))


@query
async def improvable(play: Play, given: suggestions.Given) -> list[str]:
    figure = await suggestions.own_figure(play, given)
    game = play.world.game_of(figure) if figure else play.game
    school = learning.of(game)
    own = school.learnable(figure) if school and figure else []
    return list(dict.fromkeys([*own, *game.suggestions("improvable", figure)]))


@action
async def promote(play: Play, figure_id: int, grade: int, bonus: int) -> None:
    figure = await lookup.editable_by_id(play, figure_id)
    school = require_fresh(learning.of(play.game))
    require_fresh(school.promote(play.stage, figure, grade, bonus))


@query
async def choice(play: Play, figure_id: int) -> Spender:
    """Picks a figure that can advance. By default the caller's own and active one comes first."""
    _ = play.table
    world = play.world
    own = [figure for figure in players(world) if play.may_edit(figure)]
    own.sort(key=lambda figure: (not play.plays(figure), not world.seats[figure.id].active))
    meant = [lookup.by_id(play, figure_id)] if figure_id else own
    if not meant:
        raise Refusal(ActionReason.NO_ACTIVE_FIGURE)
    play.require_right_to_edit(meant[0])
    if not (figure := next((figure for figure in meant if offers(world, figure)), None)):
        raise Refusal(AdvancementReason.NOTHING_AFFORDABLE, names=[f.name for f in meant])
    return Spender(world, figure, [f for f in own if f is not figure and offers(world, f)])


@action
async def take_offer(play: Play, figure_id: int, place: int, level: int) -> None:
    play.require_right_to_edit(figure := lookup.by_id(play, figure_id))
    play.keep_secret_if_foe(figure)
    for offer in offers(play.world, figure):
        if (offer.place, offer.level) == (place, level):
            advancement = play.game.require(play.game.advancement, "/steigern")
            play.stage.apply(advancement.improve(figure, offer.value, play.stage.roller))
            return
    raise Refusal(ActionReason.STALE_BUTTON)


@action
async def award(play: Play, points: int, target: str | None = None) -> None:
    give(play, points, target)


def give(play: Play, points: int, target: str | None = None) -> None:
    play.require_gm()
    reasons.within("anzahl", points, 1, MAX_AWARD)
    world = play.world
    if not (figures := players(world) if target is None else targets.takers(play, target)):
        raise Refusal(ActionReason.NOBODY_IS_PRESENT)
    for figure in targets.discreetly(play, figures):
        supplies.award(play.stage, figure, points)
    if any(offers(world, world.figures[f.id]) for f in figures if not world.seats[f.id].npc):
        play.tell(PointsToSpend())
