"""Figures from a file: new ones at once, known ones after a look at the differences."""

from collections.abc import Iterable
from enum import auto

from msgspec import Struct
from msgspec.structs import replace

from bot.core import lookup
from bot.core.limits import MAX_FIGURES
from bot.core.play import Play, Visibility
from bot.core.reasons import ActionReason
from bot.core.running import action, query, step
from bot.features.figures.actions import remarks, sheets
from bot.features.imports.actions import renewal
from bot.features.imports.events import (
    Difference,
    FileNoted,
    RenewalAsked,
    RenewalTurnedDown,
    SheetRenewed,
)
from bot.features.tables.actions import seats
from bot.importers import export
from bot.importers.sheets import Reading, Sheet
from bot.store import drafts
from rules.figure import Figure
from rules.games import load
from rules.refusal import Reason, Refusal
from rules.remarks import Remarks
from rules.ruleset.editing import TableRules

_ROLES = ("gegner", "verbuendet")


class ImportReason(Reason):
    OUTDATED = auto()
    NOT_FETCHED = auto()


class Pending(Struct, frozen=True):
    """An import that waits for its owner's click or, once `asked`, for the GM's."""

    id: int
    owner: int
    reading: Reading
    differences: tuple[Difference | None, ...]  # for each sheet; None for a new figure
    asked: bool = False

    @property
    def needs_gm(self) -> bool:
        return any(difference and difference.needs_gm for difference in self.differences)


@query
async def rules_here(play: Play, preset: str | None = None) -> TableRules | None:
    """None leaves the game to the file."""
    _ = play.guild
    houses = sheets.houses(play, preset)
    return houses[0] if len(houses) == 1 else None


@step
async def review(play: Play, reading: Reading) -> Pending | None:
    """None where all its figures are new."""
    if len(reading.sheets) > MAX_FIGURES:
        raise Refusal(ActionReason.TOO_MANY_FIGURES, limit=MAX_FIGURES)
    await play.load_figures_beyond()
    differences = tuple(renewal.differences(play, reading))
    if not any(differences):
        return None
    pending = Pending(play.caller.interaction, play.caller.user, reading, differences)
    await drafts.save(play.connection, pending.id, play.guild, pending.owner, pending)
    return pending


@query
async def pending(play: Play, draft: int) -> Pending:
    return await _pending(play, draft, play.caller.user, asked=False)


async def _pending(play: Play, draft: int, owner: int, asked: bool) -> Pending:
    found = await drafts.load(play.connection, draft, owner, Pending)
    if found is None or found.asked != asked:
        raise Refusal(ActionReason.STALE_BUTTON)
    return found


@action
async def add(play: Play, reading: Reading, draft: int = 0) -> None:
    """All its figures as new ones. With a `draft`, in place of the update that it holds."""
    if draft:
        await _pending(play, draft, play.caller.user, asked=False)
        await drafts.drop(play.connection, draft)
    for sheet in reading.sheets:
        await _enrol(play, reading.house, sheet)


async def _enrol(play: Play, house: TableRules, sheet: Sheet) -> None:
    here = sheets.houses(play, house.preset)[0] if play.world.table else house
    figure = export.figure_of(house.game, sheet)
    if here != house:  # the rules were changed while the file was read
        figure = seats.adopted(play, figure)
    role = sheet.side if play.is_gm and sheet.side in _ROLES else None
    unchecked = not play.is_gm and not _may_start(play, here, figure, sheet)
    await play.load_figures_beyond()
    name = seats.free_name(play, sheet.name)
    figure = await sheets.enrol(play, figure, name, here, role, unchecked)
    play.world.reseat(figure, imported=sheet.block)


def _may_start(play: Play, house: TableRules, figure: Figure, sheet: Sheet) -> bool:
    """Away from a table the preset decides: a file's own house rules could allow anything."""
    game = house.game if play.world.table else load(house.preset)
    if game.builder is None:
        return True
    try:
        game.check_new(game.fit_to_rules(figure))
    except Refusal:
        return False
    return not sheet.state


@action
async def confirm(play: Play, draft: int) -> None:
    """The owner's click. What only the GM may set goes on to the GM."""
    waiting = await _pending(play, draft, play.caller.user, asked=False)
    await play.load_figures_beyond()
    if _at_stake(renewal.differences(play, waiting.reading)) != _at_stake(waiting.differences):
        raise Refusal(ImportReason.OUTDATED)
    await drafts.drop(play.connection, draft)
    for sheet, difference in zip(waiting.reading.sheets, waiting.differences, strict=True):
        if difference is None:
            await _enrol(play, waiting.reading.house, sheet)
        elif difference.changes_anything and not difference.needs_gm:
            _renew(play, waiting.reading.house, sheet, difference)
        elif difference.is_other_file and not difference.changes_anything:
            play.world.reseat(figure := play.world.figures[difference.figure], imported=sheet.block)
            play.tell(FileNoted(figure.who, audience="actor_and_gm" if figure.foe else "all"))
    if asked := tuple(each for each in waiting.differences if each and each.needs_gm):
        waiting = replace(waiting, asked=True)
        await drafts.save(play.connection, draft, play.guild, waiting.owner, waiting)
        whose = tuple(play.world.figures[each.figure].who for each in asked)
        play.tell(RenewalAsked(draft, waiting.owner, whose, asked))


def _at_stake(differences: Iterable[Difference | None]) -> list[Difference | None]:
    """Neither an arrow that was shot meanwhile changes an update, nor which file came last."""
    return [one and replace(one, kept=(), is_other_file=False) for one in differences]


@action
async def decide(play: Play, draft: int, owner: int, admit: bool) -> None:
    """The GM's click. The owner may withdraw the request."""
    if admit or owner != play.caller.user:
        play.require_gm()
    waiting = await _pending(play, draft, owner, asked=True)
    await drafts.drop(play.connection, draft)
    pairs = zip(waiting.reading.sheets, waiting.differences, strict=True)
    asked = [(sheet, shown) for sheet, shown in pairs if shown and shown.needs_gm]
    if not admit:
        play.tell(RenewalTurnedDown(owner, tuple(shown.name for _, shown in asked)))
        return
    for sheet, shown in asked:
        figure = play.world.figures.get(shown.figure)
        if figure is None or not play.sits_here(figure):
            raise Refusal(ActionReason.STALE_BUTTON)
        now = renewal.difference(play, figure, waiting.reading.house, sheet)
        if (now.before, now.after) != (shown.before, shown.after):
            raise Refusal(ImportReason.OUTDATED)
        _renew(play, waiting.reading.house, sheet, now)


def _renew(play: Play, house: TableRules, sheet: Sheet, difference: Difference) -> None:
    before = play.world.figures[difference.figure]
    figure = renewal.renewed(play, before, house, sheet)
    play.stage.put(figure)
    play.world.reseat(figure, imported=sheet.block)
    play.tell(
        SheetRenewed(figure.who, difference, audience="actor_and_gm" if figure.foe else "all")
    )
    doubts = play.world.game_of(figure).remarks(before, figure).doubts
    remarks.tell(play, Remarks(doubts=doubts), figure)
    if figure.foe:
        play.visibility = Visibility.ACTOR_FIRST
    if difference.is_the_gms and not play.is_gm:
        # It sits at no table, so the GM of its next one will see it.
        play.world.reseat(figure, unchecked=True)
        if play.world.seats[figure.id].waits_in:
            seats.offer(play, figure)


@query
async def exported(play: Play, figure_name: str | None = None) -> tuple[Figure, bytes, bool]:
    """The figure, its file, and whether it came from one."""
    figure = await lookup.anywhere(play, figure_name)
    play.require_control(figure)
    seat = play.world.seats[figure.id]
    house = seat.house or play.world.tables[seat.table].house
    side = _ROLES[not figure.foe] if figure.foe or seat.npc else ""
    return figure, export.write(house, figure, side), bool(seat.imported)
