"""How the table's clock moves: when the GM lets time pass, and after what has taken time."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from bot.core.play import Halt, Play
from bot.store import clocks
from rules.dice import rollers
from rules.health import clock
from rules.model.events import FightEnded
from rules.model.figure import Figure
from rules.model.scene import Scene


@dataclass
class WouldDie(Halt):
    """No time passes until the GM has been asked."""

    figures: Sequence[Figure]
    now: int
    rounds: int
    sleep: tuple[int, ...]  # A sleep has its one sleeper or 0 for all, its hours and its days.


def now(play: Play) -> int:
    return clocks.now(play.world, play.table)


def move(play: Play, rounds: int) -> int:
    """Gives the time that it is then."""
    clocks.move_to(play.world, play.table, now(play) + rounds, play.stage.ticket)
    return now(play)


def at_rest(play: Play) -> list[Figure]:
    """Whoever fights keeps the time of that fight."""
    fights = (site.scene for site in play.world.sites.values() if site.scene.round)
    fighting = {figure for fight in fights for figure in fight.members}
    return [figure for figure in play.world.in_view() if figure.id not in fighting]


@contextmanager
def passing(
    play: Play, rounds: int, is_warned: bool, sleep: tuple[int, ...] = ()
) -> Iterator[None]:
    """The GM lets time pass inside it. If that kills somebody, the GM is asked first."""
    living, start = [figure for figure in at_rest(play) if not figure.dead], now(play)
    play.stage.roller = rollers.unlimited()
    yield
    dead = [figure for figure in living if play.world.figures[figure.id].dead]
    if dead and not is_warned:
        raise WouldDie(dead, start, rounds, sleep)


def catch_up(play: Play, scene: Scene, figures: Mapping[int, Figure]) -> None:
    """Moves the clock by what the action has taken. `scene` and `figures` are from before it."""
    stage = play.stage
    deeds = [one for one in stage.events if isinstance(one, clock.TimeTaken) and not one.now]
    fought = sum(one.rounds for one in stage.events if isinstance(one, FightEnded))
    if not (rounds := fought + sum(deed.rounds for deed in deeds)) or not play.world.table:
        return
    stage.events = [event for event in stage.events if event not in deeds]
    stage.roller = rollers.unlimited()
    # Whoever has left the fight has lived through its rounds until then.
    lived = {one.place.figure: one.round for one in scene.departures if fought}
    for figure in _bystanders(play, scene) if fought else at_rest(play):
        if (missed := rounds - lived.get(figure.id, 0)) > 0:
            clock.pass_meanwhile(stage, figures.get(figure.id, figure), missed)
    play.tell(clock.TimeTaken(rounds, move(play, rounds)))


def _bystanders(play: Play, fight: Scene) -> list[Figure]:
    """Those who have sat the fight out. Nobody has if the table played on in another thread."""
    world = play.world
    elsewhere = any(site.scene.round for at, site in world.sites.items() if at != world.channel)
    if elsewhere or clocks.has_moved_since(world, fight.fight):
        return []
    return at_rest(play)
