"""Makes, changes, shows and deletes figures, and settles an entry with several meanings."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.core import lookup
from bot.core.catalogue import TEMPLATES
from bot.core.play import Play, Visibility
from bot.core.reasons import MAX_FIGURES, ActionReason, require_fresh
from bot.core.running import action, query
from bot.core.suggestions import Given, own_figure
from bot.features.table.actions import seats
from bot.store import journal
from bot.store.documents import Seat, new_id
from bot.store.world import World
from rules import names
from rules.capabilities import Blueprint
from rules.game import Ambiguity, AnyGame, Game, Remarks
from rules.games import game_types, load
from rules.house_rules import TableRules
from rules.model.events import Audience, Event
from rules.model.figure import Figure, Who
from rules.names import same
from rules.refusal import GameReason, Refusal

T = TypeVar("T")
_LATER_NAMES = 4  # A figure remembers this many names beside its first.


class FigureAmended(Event, frozen=True):
    who: Who
    block: str
    # The entries of its stat block that went and came. Older events know only the block.
    before: tuple[str, ...] | None = None
    after: tuple[str, ...] = ()


class ValueDropped(Event, frozen=True):
    who: Who
    name: str


class FigureDeleted(Event, frozen=True):
    who: Who


class BlockRead(Event, frozen=True):
    """Holds the remarks on a stat block that figures share, or on a template."""

    remarks: Remarks
    figures: tuple[Who, ...] = ()
    template: str = ""
    preset: str = ""  # The template was read under this preset.


class DoubtSettled(Event, frozen=True):
    entry: str
    choice: str
    figures: tuple[Who, ...] = ()
    template: str = ""


def tell(play: Play, remarks: Remarks, *figures: Figure) -> None:
    if remarks != Remarks():
        whose = tuple(figure.who for figure in figures)
        play.tell(BlockRead(remarks, whose, audience=_audience(whose)))


def tell_of_new(play: Play, game: AnyGame, *figures: Figure) -> None:
    """Tells the remarks on new figures. It leaves out the notes, which their sheet shows."""
    tell(play, replace(game.remarks(None, figures[0]), notes=()), *figures)


def _audience(figures: Sequence[Who]) -> Audience:
    return "actor_and_gm" if any(who.foe for who in figures) else "all"


def houses(play: Play, preset: str | None) -> list[TableRules]:
    """Lists the rules under which a figure may be made here: several, where nothing says which."""
    if table := play.world.table:
        if preset and TableRules(preset).game.name != table.house.game.name:
            raise Refusal(ActionReason.OTHER_RULES, preset=table.house.preset)
        return [table.house]
    return [TableRules(name) for name in ([preset] if preset else game_types())]


async def enrol_new(
    play: Play, blueprint: Blueprint, block: str, preset: str | None = None, role: str | None = None
) -> None:
    """Makes a figure from a stat block. The `role` of an NSC is `gegner` or `verbuendet`."""
    if role:
        play.require_gm()
    sheet, house = read(play, blueprint, block, preset)
    await enrol(play, sheet, blueprint.name, house, role)


create = action(enrol_new)


def in_any_game(
    play: Play, preset: str | None, read: Callable[[TableRules], T]
) -> tuple[T, TableRules]:
    """Calls `read` with each of the `houses`, and gives the first result with its rules."""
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
    """Reads a sheet that the caller may start with, and gives the rules that it fits."""
    sheet, house = in_any_game(play, preset, lambda house: _sheet(house, blueprint, block))
    if not play.is_gm:
        house.game.check_new(sheet)
    return sheet, house


def _sheet(house: TableRules, blueprint: Blueprint, block: str) -> Figure:
    game: Game[Figure] = house.game
    if not (blueprint.race or blueprint.specialisation):
        return game.create(block)
    option = "rasse" if blueprint.race else "spezialisierung"
    return game.require(game.builder, option).build(blueprint, block)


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
    tell_of_new(play, house.game, figure)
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
    # Typing an ambiguous entry once more brings its question back.
    unsettled = play.game.remarks(None, after).ambiguities
    typed = tuple(one for one in unsettled if names.fold(one.name) in names.fold(block))
    tell(play, replace(play.game.remarks(figure, after), ambiguities=typed), figure)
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
    play.tell(seats.FigureRenamed(renamed.who, figure.name))


@query
async def sheet(play: Play, figure_name: str | None = None) -> tuple[World, Figure]:
    """Finds a figure for anybody who asks, since the view keeps a Gegner's numbers back."""
    return play.world, await lookup.anywhere(play, figure_name)


@query
async def sheet_by_id(play: Play, figure_id: int) -> tuple[World, Figure]:
    await play.load_figures_beyond()
    figures = {figure.id: figure for figure in (*lookup.known(play), *lookup.owned(play))}
    return play.world, require_fresh(figures.get(figure_id))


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
    figure = require_fresh(play.world.figures.get(figure_id))
    _require_deletable(play, figure)
    play.use_rules_of(figure)
    play.keep_secret_if_foe(figure)
    if not play.sits_here(figure):
        play.visibility = Visibility.PERSONAL
    seats.take_out_of_scenes(play, figure)
    play.world.remove(figure.id)
    play.tell(FigureDeleted(replace(figure.who, hidden=False)))


def _require_deletable(play: Play, figure: Figure) -> None:
    """Only its owner deletes a figure. The GM dismisses a player's figure instead."""
    play.require_right_to_edit(figure)
    if figure.owner is None:
        raise Refusal(ActionReason.IS_A_FOE, name=figure.name)
    if figure.owner != play.caller.user:
        raise Refusal(ActionReason.ONLY_THE_OWNER_DELETES, name=figure.name)
    lookup.require_no_fight(play, figure)


@query
async def droppable(play: Play, given: Given) -> list[str]:
    figure = await own_figure(play, given)
    return play.world.game_of(figure).droppable(figure) if figure else []


class PendingQuestion(Struct, frozen=True):
    """This is one of a command's ambiguous entries, which are asked about one by one."""

    ticket: int
    number: int
    about: BlockRead
    ambiguity: Ambiguity


def questions(ticket: int, events: Sequence[Event]) -> list[PendingQuestion]:
    read = [event for event in events if isinstance(event, BlockRead)]
    found = [(event, one) for event in read for one in event.remarks.ambiguities]
    return [PendingQuestion(ticket, number, *pair) for number, pair in enumerate(found)]


async def _asked(play: Play, ticket: int, number: int) -> list[PendingQuestion]:
    """Gives that question and those after it."""
    entry = require_fresh(await journal.entry(play.connection, ticket))
    require_fresh(entry.user == play.caller.user and entry.status != "undone")
    return require_fresh(questions(ticket, entry.events)[number:])


@query
async def following(play: Play, ticket: int, number: int) -> PendingQuestion | None:
    return next(iter((await _asked(play, ticket, number))[1:]), None)


@action
async def answer(play: Play, ticket: int, number: int, chosen: int) -> None:
    question, *_ = await _asked(play, ticket, number)
    require_fresh(chosen in range(len(question.ambiguity.choices)))
    settle = _in_template if question.about.template else _on_figures
    await settle(play, question.about, question.ambiguity, question.ambiguity.choices[chosen])


async def _on_figures(play: Play, about: BlockRead, ambiguity: Ambiguity, choice: str) -> None:
    await play.load_figures_beyond()
    world = play.world
    left = [world.figures[who.id] for who in about.figures if who.id in world.figures]
    figures = [f for f in left if ambiguity in world.game_of(f).remarks(None, f).ambiguities]
    require_fresh(figures)
    for figure in figures:
        await lookup.editable_by_id(play, figure.id)
        play.stage.put(play.game.clarify(figure, ambiguity.name, choice))
    play.tell(DoubtSettled(ambiguity.entry, choice, tuple(figure.who for figure in figures)))


async def _in_template(play: Play, about: BlockRead, ambiguity: Ambiguity, choice: str) -> None:
    templates = await play.load(TEMPLATES)
    key = next((key for key, one in templates.items() if same(one.name, [about.template])), None)
    if key is None:
        raise Refusal(ActionReason.STALE_BUTTON)
    game = play.game if play.world.table else load(about.preset)
    sheet = game.create(templates[key].block)
    require_fresh(ambiguity in game.remarks(None, sheet).ambiguities)
    block = ", ".join(game.notation(game.clarify(sheet, ambiguity.name, choice)))
    game.create(block)  # The block may be too long now that it is written out.
    templates[key] = replace(templates[key], block=block)
    play.visibility = Visibility.PERSONAL
    play.tell(DoubtSettled(ambiguity.entry, choice, template=templates[key].name))
