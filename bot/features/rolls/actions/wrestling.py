"""Plays Armdrücken, from the challenge to the last round."""

from msgspec.structs import replace

from bot.core import lookup, targets
from bot.core.play import Play
from bot.core.reasons import require_fresh
from bot.core.running import action
from bot.store import journal
from rules import wrestling
from rules.dice import rollers
from rules.dice.results import Pool
from rules.fight import combat, encounter
from rules.model.events import Declined
from rules.model.figure import Figure
from rules.model.scene import Match

ROUNDS_AT_ONCE = 50  # A match that is still even by then goes on by button.


@action
async def challenge(
    play: Play,
    opponent_name: str,
    figure_name: str | None = None,
    at_once: bool = False,
    dice: str | None = None,
) -> None:
    challenger, opponent = lookup.actor(play, figure_name), targets.one(play, opponent_name)
    combat.require_target(opponent)
    challenger = encounter.reveal(play.stage, challenger)
    entered = tuple(play.enter_dice(dice))
    match = replace(
        _begin(play, challenger, opponent),
        at_once=at_once,
        entered=entered,
        ticket=play.stage.ticket,
    )
    wrestling.try_entered_dice(play.game, match, challenger, opponent)
    play.tell(wrestling.Challenged(challenger.who, opponent.who))
    if play.controls(opponent):
        _play(play, match, at_once, entered_for_both=True)
    else:
        _keep(play, match, match)


def _begin(play: Play, challenger: Figure, opponent: Figure) -> Match:
    lookup.require_no_fight(play, challenger, opponent)
    play.stage.require_able(challenger)
    play.stage.require_able(opponent)
    return wrestling.begin(play.game, challenger, opponent)


@action
async def go_on(play: Play, ticket: int, round_played: int, at_once: bool) -> None:
    """Accepts the challenge, or plays the next round."""
    match = _match(play, ticket, round_played)
    challenger, opponent = (play.world.figures[figure] for figure in match.figures)
    if not (match.accepted and play.controls(challenger)):
        play.require_control(opponent)
    if not match.accepted:
        match = replace(match, stamina=_begin(play, challenger, opponent).stamina)
    opening = await journal.entry(play.connection, match.ticket) if match.entered else None
    users = play.table.gm, opponent.owner, play.world.player_of(opponent)
    for_both = opening is not None and opening.user in users
    _play(play, match, at_once or match.at_once, for_both)


@action
async def decline(play: Play, ticket: int, round_played: int) -> None:
    """Calls the match off, which either side may do."""
    match = _match(play, ticket, round_played)
    challenger, opponent = (play.world.figures[figure] for figure in match.figures)
    figure = challenger if play.controls(challenger) and not play.controls(opponent) else opponent
    play.require_control(figure)
    play.tell(Declined(figure.who))
    _keep(play, match, None)


def _match(play: Play, ticket: int, round_played: int) -> Match:
    matches = {(match.ticket, match.round): match for match in play.stage.scene.matches}
    return require_fresh(matches.get((ticket, round_played)))


def _play(play: Play, match: Match, at_once: bool, entered_for_both: bool) -> None:
    """Entered dice are all the challenger's, unless whoever typed them controls both figures."""
    challenger, opponent = (play.world.figures[figure] for figure in match.figures)
    roller = rollers.live(match.entered)
    other = None if entered_for_both else rollers.live()
    for _ in range(ROUNDS_AT_ONCE if at_once else 1):
        match, result = wrestling.play_round(play.game, match, challenger, opponent, roller, other)
        used = sum(pool.entered for pool in result.find(Pool))
        match = replace(match, accepted=True, entered=match.entered[used:])
        play.tell(result)
        if result.ending:
            return _keep(play, match, None)
    return _keep(play, match, match)


def _keep(play: Play, match: Match, kept: Match | None) -> None:
    """A challenger has one match at a time, and the newest stands last."""
    scene = play.stage.scene
    others = [other for other in scene.matches if other.figures[0] != match.figures[0]]
    play.stage.scene = replace(scene, matches=(*others, kept) if kept else tuple(others))
