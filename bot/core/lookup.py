"""Finds the figure that a caller means, and checks that they may mean it."""

import re
from collections.abc import Callable, Iterable

from bot.core.play import Play
from bot.core.reasons import ActionReason, require_fresh
from rules import names
from rules.model.figure import Figure
from rules.refusal import GameReason, Refusal

_ONESELF = ("ich", "mich")
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")


def known(play: Play) -> list[Figure]:
    """Returns the figures here that the caller may know of. Every name is looked up among these."""
    return [figure for figure in play.world.in_view() if play.is_gm or not figure.cover]


def among(typed: str, figures: Iterable[Figure]) -> Figure:
    """Finds a figure by name. Of two with the same name, the earlier one wins."""
    by_name: dict[str, Figure] = {}
    for figure in figures:
        by_name.setdefault(figure.name, figure)
    return by_name[names.find(typed, by_name, ActionReason.UNKNOWN_FIGURE)]


def means_oneself(typed: str) -> bool:
    return names.same(typed, _ONESELF) is not None


def target(play: Play, typed: str) -> Figure:
    """Finds a figure by its own name, or else by its player's."""
    return _or_players(play, typed, lambda: named(play, typed))


def _or_players(play: Play, typed: str, find: Callable[[], Figure]) -> Figure:
    try:
        return find()
    except Refusal as refusal:
        if refusal.reason is ActionReason.UNKNOWN_FIGURE and (figure := _of_player(play, typed)):
            return figure
        raise


def named(play: Play, typed: str) -> Figure:
    """Finds a figure by its own name, `ich` or a mention."""
    _ = play.table
    figures = known(play)
    is_me = means_oneself(typed) and not names.same(typed, (f.name for f in figures))
    meant = by_default(play) if is_me else _of_mentioned(play, typed, figures)
    return meant or among(typed, figures)


def _of_player(play: Play, typed: str) -> Figure | None:
    """Finds a player's active figure. Only whole words match: `Ork` must not find Orkan's hero."""
    key, world = names.fold(typed.strip().removeprefix("@")), play.world
    called = [
        (figure, names.fold(name))
        for figure in known(play)
        if world.seats[figure.id].active
        for name in world.players.get(figure.owner or 0, ())
    ]
    found = {f.id: f for f, name in called if name == key}
    found = found or {f.id: f for f, name in called if name.startswith(f"{key} ")}
    if len(found) > 1:
        near = [figure.name for figure in by_name(found.values())]
        raise Refusal(GameReason.AMBIGUOUS_NAME, typed=typed, near=near)
    return next(iter(found.values()), None)


def _of_mentioned(play: Play, typed: str, figures: list[Figure]) -> Figure | None:
    """Finds the active figure of a mentioned player."""
    mention = _MENTION.fullmatch(typed.strip())
    if not mention or names.same(typed, (figure.name for figure in figures)):
        return None
    user, seats = int(mention[1]), play.world.seats
    return next((f for f in figures if f.owner == user and seats[f.id].active), None)


def waiting(play: Play) -> list[Figure]:
    """Returns the figures that wait for a table in this channel, or for a seat at it."""
    table = play.world.table
    channel = table.channel if table else play.caller.channel
    return [f for f in play.world.figures.values() if play.world.seats[f.id].waits_in == channel]


def owned(play: Play) -> list[Figure]:
    """Returns the caller's loaded figures, those of this channel first."""
    figures = [*play.world.in_view(), *waiting(play), *play.world.figures.values()]
    return list({f.id: f for f in figures if f.owner == play.caller.user}.values())


def active(play: Play) -> Figure | None:
    world = play.world
    here = world.in_view() if world.table else waiting(play)
    user = play.caller.user
    return next((f for f in here if f.owner == user and world.seats[f.id].active), None)


def by_default(play: Play) -> Figure | None:
    """Returns the figure whose turn it is if the caller plays it, or else their usual one."""
    turn = play.world.figures.get(play.stage.scene.turn or 0)
    if turn and play.plays(turn):
        return turn
    borrowed = [f for f in known(play) if play.world.borrower_of(f.id) == play.caller.user]
    return active(play) or (borrowed[0] if len(borrowed) == 1 else None)


def actor(play: Play, typed: str | None) -> Figure:
    """Returns the figure at this table for which the caller acts."""
    _ = play.table
    figure = by_default(play) if typed is None else target(play, typed)
    if figure is None:
        raise nobody(play)
    play.require_control(figure)
    return figure


def by_id(play: Play, figure_id: int) -> Figure:
    """Returns the figure that a button names, and refuses if it is gone."""
    _ = play.table
    return require_fresh(next((figure for figure in known(play) if figure.id == figure_id), None))


def controlled(play: Play, figure_id: int) -> Figure:
    play.require_control(figure := by_id(play, figure_id))
    return figure


def nobody(play: Play) -> Refusal:
    """Returns the refusal for a caller who named no figure and has no active one."""
    own = [f for f in waiting(play) if f.owner == play.caller.user and play.world.table]
    if asking := [f for f in own if play.world.game_of(f).name == play.world.game.name]:
        return Refusal(ActionReason.NOT_SEATED_HERE, name=asking[0].name)
    return Refusal(ActionReason.WHICH_FIGURE if play.is_gm else ActionReason.NO_ACTIVE_FIGURE)


async def anywhere(play: Play, typed: str | None) -> Figure:
    """Finds a figure here, or one of the caller's own anywhere. Control is not checked."""
    if typed is None and (figure := by_default(play)):
        return figure
    await play.load_figures_beyond()
    asking = [f for f in waiting(play) if play.is_gm or f.owner == play.caller.user]
    if typed is not None:
        near_by = known(play) + asking
        exact = [f for f in near_by + owned(play) if names.same(typed, [f.name])]
        begun = [f for f in near_by if names.fold(f.name).startswith(names.fold(typed))]
        candidates = exact or begun or near_by + owned(play)
        return _or_players(play, typed, lambda: among(typed, candidates))
    if len(own := owned(play)) == 1:
        return own[0]
    raise nobody(play)


async def editable(play: Play, typed: str | None) -> Figure:
    """Finds a figure whose sheet the caller may change here, where its table sees the change."""
    return _for_editing(play, await anywhere(play, typed))


async def playable(play: Play, typed: str | None) -> Figure:
    """Is `editable` for what a borrower may change too, such as the weapon in hand."""
    play.require_control(figure := await anywhere(play, typed))
    return _for_changing(play, figure)


async def editable_by_id(play: Play, figure_id: int) -> Figure:
    await play.load_figures_beyond()
    figure = require_fresh(play.world.figures.get(figure_id))
    return _for_editing(play, figure)


def _for_editing(play: Play, figure: Figure) -> Figure:
    play.require_right_to_edit(figure)
    return _for_changing(play, figure)


def _for_changing(play: Play, figure: Figure) -> Figure:
    if play.world.seats[figure.id].table and not play.sits_here(figure):
        raise Refusal(ActionReason.NOT_SEATED_HERE, name=figure.name)
    play.use_rules_of(figure)
    play.keep_secret_if_foe(figure)
    return figure


def present(play: Play) -> list[Figure]:
    """Returns the party: all who sit at the table, are present and are no Gegner."""
    seats = play.world.seats
    return by_name(f for f in play.world.in_view() if not (f.foe or seats[f.id].absent))


def heroes(play: Play) -> list[Figure]:
    """Returns the party without its allied NSC."""
    return [figure for figure in present(play) if not play.world.seats[figure.id].npc]


def by_name(figures: Iterable[Figure]) -> list[Figure]:
    return sorted(figures, key=lambda figure: names.fold(figure.name))


def require_no_fight(play: Play, *figures: Figure) -> None:
    require_no_other_fight(play, *figures)
    for figure in figures:
        if play.world.fight_of(figure.id):
            raise Refusal(ActionReason.IS_FIGHTING, name=figure.name)


def require_no_other_fight(play: Play, *figures: Figure) -> None:
    for figure in figures:
        if (channel := play.world.fight_of(figure.id)) not in (None, play.caller.channel):
            raise Refusal(ActionReason.FIGHTS_ELSEWHERE, name=figure.name, channel=channel)


def one_or_all(play: Play, typed: str | None, everybody: list[Figure]) -> list[Figure]:
    if typed is not None:
        play.keep_secret_if_foe(figure := target(play, typed))
        return [figure]
    if not everybody:
        raise Refusal(ActionReason.NOBODY_IS_PRESENT)
    return everybody
