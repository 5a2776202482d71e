"""Seats figures at a table, and declares the table's events."""

from collections.abc import Sequence
from enum import auto
from typing import Literal

from msgspec.structs import replace

from bot.core import lookup, targets
from bot.core.play import Play, Visibility
from bot.core.reasons import ActionReason, require_fresh
from bot.core.running import action, query
from bot.core.suggestions import Given, names_by_alphabet
from bot.store.documents import LOANS, Loan, TableSettings
from rules import names
from rules.fight import encounter
from rules.fight.tempo import Tempo
from rules.model.events import Event, Left
from rules.model.figure import Figure, Who
from rules.refusal import Reason, Refusal


class TableSet(Event, frozen=True):
    preset: str
    gm_name: str
    kept: int = 0  # This many of the group's own changes to the rules still hold.


class TableMoved(Event, frozen=True):
    preset: str
    gm_name: str


class TableDissolved(Event, frozen=True):
    pass


class GmChanged(Event, frozen=True):
    gm: int

    def users(self) -> set[int | None]:
        return {self.gm}


class SettingsChanged(Event, frozen=True):
    settings: TableSettings


class SeatChanged(Event, frozen=True):
    who: Who
    now: Literal[
        "seated", "active", "present", "absent", "dismissed", "turned_away", "waiting", "set_aside"
    ]


class SeatAsked(Event, frozen=True):
    who: Who


class Lent(Event, frozen=True):
    who: Who
    to: int | None  # With None, the loan has ended.

    def users(self) -> set[int | None]:
        return {self.who.owner, self.to}


class LoanReason(Reason):
    TO_A_BOT = auto()
    OF_A_FOE = auto()
    WHILE_AWAY = auto()
    NOT_LENT = auto()


class FigureRenamed(Event, frozen=True):
    who: Who
    former: str


class TempoSet(Event, frozen=True):
    tempo: Tempo


def _neighbours(play: Play) -> list[Figure]:
    return play.world.at_table() if play.world.table else lookup.waiting(play)


def taken_names(play: Play) -> list[str]:
    """Lists the names that are taken, as far as the caller may know them."""
    return [figure.name for figure in _neighbours(play) if play.is_gm or not figure.cover]


def free_name(play: Play, name: str) -> str:
    """Gives the name, with a number if it is taken."""
    taken = [*taken_names(play), *targets.SIDES]
    return next(names.numbered(name, taken, 2)) if names.same(name, taken) else name


def claim_name(play: Play, typed: str, claimant: int = 0) -> str:
    """Refuses a taken name. A hidden Gegner gives its name up instead, unnoticed."""
    name = names.clean(typed)
    if names.same(name, targets.SIDES):
        raise Refusal(ActionReason.NAME_MEANS_MANY, name=name)
    neighbours = _neighbours(play)
    for other in neighbours:
        if other.id != claimant and names.same(name, [other.name]):
            if play.is_gm or not other.cover:
                raise Refusal(ActionReason.NAME_IS_TAKEN, name=other.name)
            spare = next(names.numbered(other.name, (figure.name for figure in neighbours), 2))
            play.stage.put(renamed := replace(other, name=spare))
            play.tell(FigureRenamed(renamed.who, other.name))
    return name


def adopted(play: Play, figure: Figure) -> Figure:
    """Gives the figure as it is under this table's rules."""
    try:
        playable: Figure = play.table.house.game.fit_to_rules(figure)
    except Refusal as cause:
        raise Refusal(ActionReason.UNPLAYABLE, name=figure.name, cause=cause) from None
    return playable


def offer(play: Play, figure: Figure) -> None:
    """Seats the figure, or lets it wait for a table or for the GM's click."""
    table, seat = play.world.table, play.world.seats[figure.id]
    channel = table.channel if table else play.caller.channel
    closed = table is not None and table.settings.closed
    needs_click = closed or seat.unchecked or seat.npc or seat.sat_in not in (0, channel)
    if table and (play.is_gm or not needs_click):
        sit(play, figure)
        return
    play.world.reseat(figure, waits_in=channel, asked=play.stage.ticket if needs_click else 0)
    if table:
        play.tell(SeatAsked(figure.who))
    else:
        _activate(play, figure)
        play.tell(SeatChanged(figure.who, "waiting"))


def sit(play: Play, figure: Figure) -> None:
    _require_free_to_move(play, figure)
    claim_name(play, figure.name, figure.id)
    play.stage.put(figure := replace(adopted(play, figure), cover=""))
    table = play.table
    play.world.reseat(
        figure,
        table=table.id,
        house=None,
        waits_in=0,
        asked=0,
        absent=False,
        sat_in=table.channel,
        unchecked=False,
    )
    _activate(play, figure)
    play.tell(SeatChanged(figure.who, "seated", audience="gm" if figure.foe else "all"))


def seat_the_waiting(play: Play) -> None:
    """Seats those who wait for a new table. Whoever can't simply sit needs the GM's click."""
    seats = play.world.seats
    # The active figures come last, so that they stay the active ones.
    for figure in sorted(
        lookup.waiting(play), key=lambda f: (seats[f.id].active, seats[f.id].since)
    ):
        if play.world.game_of(figure).name != play.game.name:
            continue
        if not seats[figure.id].asked or figure.owner == play.caller.user:
            try:
                sit(play, figure)
                continue
            except Refusal:
                pass
        play.world.reseat(figure, asked=play.stage.ticket)
        play.tell(SeatAsked(figure.who))


def _activate(play: Play, figure: Figure) -> None:
    if not play.world.seats[figure.id].npc:
        for other in _neighbours(play):
            if other.owner == figure.owner:
                play.world.reseat(other, active=other.id == figure.id)


def _require_free_to_move(play: Play, figure: Figure) -> None:
    lookup.require_no_fight(play, figure)
    _require_no_open_attack(play, figure)


def _require_no_open_attack(play: Play, figure: Figure) -> None:
    for site in play.world.sites.values():
        if any(figure.id in (blow.attacker, blow.target) for blow in site.scene.blows):
            raise Refusal(ActionReason.HAS_OPEN_ATTACK, name=figure.name)


def require_seatable(play: Play, figure: Figure) -> None:
    if play.world.game_of(figure).name != play.table.house.game.name:
        raise Refusal(ActionReason.OTHER_GAME, name=figure.name, preset=play.table.house.preset)
    _require_free_to_move(play, figure)
    adopted(play, figure)


def take_out_of_scenes(play: Play, figure: Figure) -> None:
    sites, game = play.world.sites, play.world.game_of(figure)
    for channel, site in sites.items():
        sites[channel] = replace(site, scene=encounter.after_leaving(game, site.scene, [figure]))
    play.stage.scene = encounter.after_leaving(game, play.stage.scene, [figure])


def leave_fights(play: Play, figures: Sequence[Figure]) -> None:
    """Takes figures out of their fights, even if one is in a thread which is gone by now."""
    here = [figure for figure in figures if figure.id in play.stage.scene.members]
    for figure in figures:
        if figure not in here:
            take_out_of_scenes(play, figure)
            play.tell(Left(figure.who))
            encounter.release(play.stage, [figure])
    if here:
        encounter.leave_together(play.stage, here, *(Left(figure.who) for figure in here))


@action
async def choose(play: Play, typed: str) -> None:
    await play.load_figures_beyond()
    figure = lookup.among(typed, lookup.owned(play))
    if play.sits_here(figure):
        if play.world.seats[figure.id].npc:
            raise Refusal(ActionReason.IS_A_FOE, name=figure.name)
        play.world.reseat(figure, absent=False)
        _activate(play, figure)
        play.tell(SeatChanged(figure.who, "active"))
        return
    if play.world.table or play.world.seats[figure.id].table:
        require_seatable(play, figure)
    claim_name(play, figure.name, figure.id)
    if figure.foe and play.is_gm:
        play.visibility = Visibility.SECRET
    offer(play, figure)


@action
async def set_status(play: Play, typed: str, status: str | None) -> None:
    """`anwesend` and `entlassen` also decide about a figure that asks for a seat."""
    _ = play.table
    if status is None:
        raise Refusal(ActionReason.NOTHING_GIVEN, options=["status", "spielt"])
    await play.load_figures_beyond()
    figure = lookup.among(typed, lookup.known(play) + lookup.waiting(play))
    if not play.sits_here(figure):
        _decide(play, figure, status != "entlassen")
        play.world.reseat(figure, absent=status == "abwesend")
        return
    play.require_right_to_edit(figure)
    if figure.owner is None:
        raise Refusal(ActionReason.IS_A_FOE, name=figure.name)
    play.keep_secret_if_foe(figure)
    if status == "entlassen":
        lookup.require_no_fight(play, figure)
        take_out_of_scenes(play, figure)
        play.stage.put(replace(figure, cover=""))
        play.world.reseat(figure, table=0, house=play.table.house, active=False)
        play.tell(SeatChanged(figure.who, "dismissed"))
    else:
        play.world.reseat(figure, absent=status == "abwesend")
        play.tell(SeatChanged(figure.who, "absent" if status == "abwesend" else "present"))
        if status == "abwesend" and play.world.fight_of(figure.id):
            _excuse(play, figure)


def _excuse(play: Play, figure: Figure) -> None:
    """A player must not slip away from a hit, so only the GM drops open attacks."""
    if not play.is_gm:
        _require_no_open_attack(play, figure)
    leave_fights(play, [figure])


@action
async def lend(play: Play, typed: str, user: int, is_bot: bool, status: str | None = None) -> None:
    """Lending a figure to its own owner takes it back."""
    figure = lookup.named(play, typed)
    if user == figure.owner:
        _end_loan(play, figure)
        return
    play.require_right_to_edit(figure)
    if is_bot:
        raise Refusal(LoanReason.TO_A_BOT)
    if figure.foe:
        raise Refusal(LoanReason.OF_A_FOE, name=figure.name)
    if status not in (None, "anwesend"):
        raise Refusal(LoanReason.WHILE_AWAY, name=figure.name)
    play.world.of(LOANS)[figure.id] = Loan(play.guild, play.table.id, user, play.stage.ticket)
    play.tell(Lent(figure.who, user))
    if play.world.seats[figure.id].absent:
        play.world.reseat(figure, absent=False)
        play.tell(SeatChanged(figure.who, "present"))
    play.prompts = play.stage.scene.is_fighting(figure.id)


@action
async def take_back(play: Play, figure_id: int, ticket: int) -> None:
    loan = play.world.of(LOANS).get(figure_id)
    require_fresh(loan and loan.ticket == ticket)
    _end_loan(play, lookup.by_id(play, figure_id))


def _end_loan(play: Play, figure: Figure) -> None:
    """The borrower may give the figure back too."""
    play.require_control(figure)
    if not play.world.of(LOANS).pop(figure.id, None):
        raise Refusal(LoanReason.NOT_LENT, name=figure.name)
    play.tell(Lent(figure.who, None))
    play.prompts = play.stage.scene.is_fighting(figure.id)


@action
async def decide(play: Play, figure_id: int, ticket: int, admit: bool) -> None:
    """Answers a request for a seat by one of its buttons."""
    _ = play.table
    await play.load_figures_beyond()
    for figure in lookup.waiting(play):
        if (figure.id, play.world.seats[figure.id].asked) == (figure_id, ticket):
            return _decide(play, figure, admit)
    raise Refusal(ActionReason.STALE_BUTTON)


def _decide(play: Play, figure: Figure, admit: bool) -> None:
    """The owner may withdraw the request."""
    if admit or figure.owner != play.caller.user:
        play.require_gm()
    if not admit:
        play.world.reseat(figure, waits_in=0, asked=0)
        play.tell(SeatChanged(figure.who, "turned_away"))
    elif play.world.game_of(figure).name != play.game.name:
        raise Refusal(ActionReason.OTHER_GAME, name=figure.name, preset=play.table.house.preset)
    else:
        # The GM's click must not fail on the name of a Gegner that the player cannot know.
        sit(play, replace(figure, name=free_name(play, figure.name)))


@query
async def seated_or_asking(play: Play, given: Given) -> list[str]:
    await play.load_figures_beyond()
    figures = [f for f in lookup.known(play) + lookup.waiting(play) if f.owner]
    return names_by_alphabet([f for f in figures if play.is_gm or play.plays(f)])
