"""Making, changing, showing and deleting figures."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from bot.core import lookup
from bot.core.limits import MAX_FIGURES
from bot.core.play import Play, Visibility
from bot.core.reasons import ActionReason
from bot.core.running import action, query
from bot.core.suggestions import Given, own_figure
from bot.features.figures.actions import remarks
from bot.features.figures.events import FigureAmended, FigureDeleted, ValueDropped
from bot.features.tables.actions import seats
from bot.features.tables.events import FigureRenamed
from bot.store.documents import Seat, new_id
from bot.store.world import World
from rules import names
from rules.blueprint import Blueprint
from rules.figure import Figure
from rules.games import game_types
from rules.refusal import GameReason, Refusal
from rules.ruleset.editing import TableRules

T = TypeVar("T")

_LATER_NAMES = 4  # that a figure remembers beside its first


def houses(play: Play, preset: str | None) -> list[TableRules]:
    """The rules under which a new figure may be made here: several where nothing says which."""
    if table := play.world.table:
        if preset and TableRules(preset).game.name != table.house.game.name:
            raise Refusal(ActionReason.OTHER_RULES, preset=table.house.preset)
        return [table.house]
    return [TableRules(name) for name in ([preset] if preset else game_types())]


@action
async def create(
    play: Play, blueprint: Blueprint, block: str, preset: str | None = None, role: str | None = None
) -> None:
    """From a stat block. `role` is `gegner` or `verbuendet` for a lasting figure of the GM's."""
    await enrol_new(play, blueprint, block, preset, role)


async def enrol_new(
    play: Play, blueprint: Blueprint, block: str, preset: str | None, role: str | None
) -> None:
    if role:
        play.require_gm()
    sheet, house = read(play, blueprint, block, preset)
    await enrol(play, sheet, blueprint.name, house, role)


def in_any_game(
    play: Play, preset: str | None, read: Callable[[TableRules], T]
) -> tuple[T, TableRules]:
    """What the first of the `houses` that understands it reads."""
    causes = []
    for house in (candidates := houses(play, preset)):
        try:
            return read(house), house
        except Refusal as cause:
            if len(candidates) == 1:
                raise
            causes.append(Refusal(ActionReason.NOT_AS_THIS_GAME, preset=house.preset, cause=cause))
    raise Refusal(ActionReason.NO_GAME_FITS, causes=causes)


def read(
    play: Play, blueprint: Blueprint, block: str, preset: str | None
) -> tuple[Figure, TableRules]:
    """A sheet that the caller may start with, and the rules that it fits."""
    sheet, house = in_any_game(play, preset, lambda house: _sheet(house, blueprint, block))
    if not play.is_gm:
        house.game.check_new(sheet)
    return sheet, house


def _sheet(house: TableRules, blueprint: Blueprint, block: str) -> Figure:
    game = house.game
    guided = blueprint.race or blueprint.specialisation
    if guided and not game.builder:
        option = "rasse" if blueprint.race else "spezialisierung"
        raise Refusal(GameReason.NOT_IN_THIS_GAME, feature=option, game=house.preset)
    sheet: Figure = (
        game.builder.build(blueprint, block) if guided and game.builder else game.create(block)
    )
    return sheet


async def enrol(
    play: Play,
    sheet: Figure,
    name: str,
    house: TableRules,
    role: str | None = None,
    unchecked: bool = False,
) -> Figure:
    """Makes a sheet the caller's new figure. An `unchecked` one waits for a GM's click."""
    if role:
        play.require_gm()
    await play.load_figures_beyond()
    if len(lookup.owned(play)) >= MAX_FIGURES:
        raise Refusal(ActionReason.TOO_MANY_FIGURES, limit=MAX_FIGURES)
    figure = replace(
        sheet,
        id=new_id(),
        name=seats.claim_name(play, name),
        owner=play.caller.user,
        foe=role == "gegner",
        cover="",
    )
    since = play.stage.ticket
    seat = Seat(play.guild, npc=bool(role), house=house, unchecked=unchecked, since=since)
    play.world.add(figure, seat)
    seats.offer(play, figure)
    play.use_rules_of(figure)
    play.keep_secret_if_foe(figure)
    remarks.tell_of_new(play, house.game, figure)
    play.sheets.append(figure.id)
    return figure


@action
async def amend(play: Play, block: str, figure_name: str | None = None) -> None:
    figure = await lookup.editable(play, figure_name)
    by_gm = play.is_gm and play.sits_here(figure)
    step = play.game.amend(figure, block, by_gm, play.stage.roller)
    after = step.figures[0]
    old, new = play.game.notation(figure), play.game.notation(after)
    went, came = tuple(e for e in old if e not in new), tuple(e for e in new if e not in old)
    play.tell(FigureAmended(figure.who, " ".join(block.split()), went, came))
    # Typing a doubtful entry once more brings its question back.
    doubts = play.game.remarks(None, after).doubts
    typed = tuple(doubt for doubt in doubts if names.fold(doubt.name) in names.fold(block))
    remarks.tell(play, replace(play.game.remarks(figure, after), doubts=typed), figure)
    play.stage.apply(step)


@action
async def drop(play: Play, value: str, figure_name: str | None = None) -> None:
    figure = await lookup.editable(play, figure_name)
    game = play.game
    name = names.find(
        value, {*game.droppable(figure), *game.values(figure)}, GameReason.UNKNOWN_VALUE
    )
    play.stage.put(game.drop(figure, name))
    play.tell(ValueDropped(figure.who, name))


@action
async def rename(play: Play, name: str, figure_name: str | None = None) -> None:
    figure = await lookup.editable(play, figure_name)
    play.stage.put(renamed := replace(figure, name=seats.claim_name(play, name, figure.id)))
    first, *later = dict.fromkeys((*play.world.seats[figure.id].former_names, figure.name))
    play.world.reseat(figure, former_names=(first, *later[-_LATER_NAMES:]))
    play.tell(FigureRenamed(renamed.who, figure.name))


@query
async def sheet(play: Play, figure_name: str | None = None) -> tuple[World, Figure]:
    """Anybody may ask; the view keeps a Gegner's numbers back."""
    return play.world, await lookup.anywhere(play, figure_name)


@query
async def own_figures(play: Play) -> tuple[World, list[Figure]]:
    await play.load_figures_beyond()
    return play.world, lookup.owned(play)


@query
async def deletable(play: Play, figure_name: str | None = None) -> Figure:
    figure = await lookup.anywhere(play, figure_name)
    _require_deletable(play, figure)
    return figure


@action
async def delete(play: Play, figure_id: int) -> None:
    await play.load_figures_beyond()
    if (figure := play.world.figures.get(figure_id)) is None:
        raise Refusal(ActionReason.STALE_BUTTON)
    _require_deletable(play, figure)
    play.use_rules_of(figure)
    play.keep_secret_if_foe(figure)
    if not play.sits_here(figure):
        play.visibility = Visibility.PERSONAL
    seats.take_out_of_scenes(play, figure)
    play.world.remove(figure.id)
    play.tell(FigureDeleted(replace(figure.who, hidden=False)))


def _require_deletable(play: Play, figure: Figure) -> None:
    """Only by its owner: the GM dismisses a player's figure instead."""
    play.require_control(figure)
    if figure.owner is None:
        raise Refusal(ActionReason.IS_A_FOE, name=figure.name)
    if figure.owner != play.caller.user:
        raise Refusal(ActionReason.ONLY_THE_OWNER_DELETES, name=figure.name)
    lookup.require_no_fight(play, figure)


@query
async def droppable(play: Play, given: Given) -> list[str]:
    figure = await own_figure(play, given)
    return play.world.game_of(figure).droppable(figure) if figure else []
