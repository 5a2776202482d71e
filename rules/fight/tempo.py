"""The tempo sets how much of a fight plays itself: who is asked, but never what is done.

A run is the turns of Gegner that are up one after another.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from rules.fight import combat, flow, opponents, orders
from rules.model.events import Event
from rules.model.figure import Figure
from rules.model.scene import Blow
from rules.refusal import Refusal
from rules.stage import Stage

Tempo: TypeAlias = Literal["einzeln", "zuegig", "automatisch"]

MAX_ROUNDS_UNASKED = 3
MAX_ROUNDS_ORDERED = 30  # This holds instead while a player has chosen not to be asked.


class Automated(NamedTuple):
    """These are the parts of a fight that a tempo plays without asking."""

    answers: bool = False  # Plain answers are given unasked, and a usual one holds for a run.
    turn_ends: bool = False  # A turn ends by itself once its actions are spent.
    runs: bool = False  # One tap plays all the Gegner of a run.
    run_starts: bool = False  # A run needs not even that tap.


AUTOMATED: dict[Tempo, Automated] = {
    "einzeln": Automated(),
    "zuegig": Automated(answers=True, turn_ends=True, runs=True),
    "automatisch": Automated(answers=True, turn_ends=True, runs=True, run_starts=True),
}
TEMPOS = tuple(AUTOMATED)  # The slowest comes first.


class RunPaused(Event, frozen=True):
    """A run has stopped after so many rounds without a person, or with 0 at a refused move."""

    rounds: int = 0


@dataclass
class TablePolicy:
    stage: Stage
    tempo: Tempo
    by_hand: Collection[int] = ()  # The GM always plays these Gegner.
    never_asked: Collection[int] = ()  # These figures always give their usual answer.

    @property
    def automates(self) -> Automated:
        return AUTOMATED[self.tempo]

    def is_in_runs(self, figure: Figure) -> bool:
        """Returns whether the figure acts by itself once its run is let go."""
        by_hand = figure.id in self.by_hand or figure.id in self.stage.scene.taken
        return self.automates.runs and figure.foe and not by_hand

    def is_held(self, figure: Figure) -> bool:
        """Returns whether the figure's turn waits for one tap of the GM."""
        scene = self.stage.scene
        return scene.held and (figure.foe or figure.id in scene.automatic)

    def plays(self, figure: Figure) -> bool:
        scene = self.stage.scene
        goes = scene.released or (self.automates.run_starts and not scene.stopped)
        is_ordered = figure.id in scene.automatic and not orders.kept(self.stage, figure.id)
        return (
            (is_ordered or (goes and self.is_in_runs(figure)))
            and not scene.held
            and bool(opponents.standing(self.stage, figure))
        )

    def answer(self, figure: Figure, blow: Blow) -> str | None:
        if blow.declinable:
            return None
        if figure.id in self.never_asked or figure.id in self.stage.scene.automatic:
            return flow.USUAL
        if not self.automates.answers:
            return None
        if (figure.id, flow.USUAL) in self.stage.scene.answered:
            return flow.USUAL
        is_plain = blow.damage == 0 or len(combat.answers(self.stage, blow)) == 1
        return flow.USUAL if is_plain or (figure.foe and figure.id not in self.by_hand) else None

    def ends_turn(self, figure: Figure | None) -> bool:
        stage = self.stage
        if figure is None or opponents.is_decided(stage) or self.is_held(figure):
            return False
        if not (self.automates.turn_ends or figure.id in stage.scene.automatic):
            return False
        return self.plays(figure) or combat.is_spent(stage, figure)

    def run(self) -> list[Figure]:
        """Returns the Gegner that would act in this round on the GM's tap."""
        stage, found = self.stage, []
        turn = stage.scene.turn
        for figure in [stage.figures[f] for f in (turn, *stage.scene.waiting) if turn and f]:
            if figure.id == turn or (stage.is_up(figure) and stage.is_able(figure)):
                if not figure.foe:
                    break
                is_done = figure.id == turn and combat.is_spent(stage, figure)
                found += [figure] if self.is_in_runs(figure) and not is_done else []
        return found


def keep_answer(stage: Stage, blow: Blow, chosen: str | None) -> None:
    """Keeps a player's usual answer for the rest of the run. Call this before answering.

    Any other answer was chosen for one blow, and could be deadly against the next.
    """
    figure, scene = stage.figures[blow.target], stage.scene
    if may_hold(stage, blow) and chosen in (None, stage.game.default_answer(figure, blow)):
        answered = dict(scene.answered) | {figure.id: flow.USUAL}
        stage.scene = replace(scene, answered=tuple(answered.items()))


def may_hold(stage: Stage, blow: Blow) -> bool:
    """Returns whether the usual answer to this blow would hold for a whole run."""
    return _is_a_run(stage) and not (stage.figures[blow.target].foe or blow.declinable)


def play_out(stage: Stage) -> None:
    """Lets everybody act unasked, at any tempo, until the first alarm or the fight is decided."""
    orders.start_watching(stage)
    before, party = stage.scene, tuple(figure.id for figure in orders.party(stage))
    stage.scene = replace(before, automatic=party, stopped=False, held=False, taken=())
    play_on(TablePolicy(stage, "automatisch"), until_alarm=True)
    automatic = tuple(figure for figure in before.automatic if figure in stage.scene.automatic)
    stage.scene = replace(stage.scene, automatic=automatic, stopped=before.stopped)


def play_on(policy: TablePolicy, until_alarm: bool = False) -> None:
    """Plays all that follows from a change to a running fight, until a person is needed.

    It always ends, and refuses nothing: where it cannot go on, it waits for the GM.
    """
    stage = policy.stage
    opponents.engage(stage)
    calls: list[orders.PlayersCalled] = []
    for _ in _moves(policy):
        calls += orders.watch(stage)
        if calls and until_alarm:
            break
    if calls and opponents.is_decided(stage) and orders.party(stage):
        # The fight is won, so nobody is needed. Should new Gegner come, they call everybody.
        called = (who.id for call in calls for who in call.figures)
        stage.scene = replace(stage.scene, automatic=(*stage.scene.automatic, *called))
        return
    stage.tell(*calls)  # They come last, because a long card shows only its start and its end.


def _moves(policy: TablePolicy) -> Iterator[None]:
    """Plays move after move, and yields before each and after the last."""
    stage = policy.stage
    most_rounds = MAX_ROUNDS_ORDERED if stage.scene.automatic else MAX_ROUNDS_UNASKED
    last_round, seen = stage.scene.round + most_rounds, 0
    while True:
        unwatched = policy.automates.run_starts or stage.scene.released
        if unwatched and any(event.waits_for_gm() for event in stage.events[seen:]):
            stage.scene = replace(stage.scene, held=True)
        seen = len(stage.events)
        if not _is_a_run(stage):
            stage.scene = replace(stage.scene, released=False, taken=(), answered=())
        yield
        if not (move := orders.due(stage) or flow.next_move(stage, policy)):
            return None
        if stage.scene.round >= last_round:
            return _pause(stage, RunPaused(most_rounds))
        try:
            # The dice of one command may run out in the middle of a move.
            with stage.whole_or_not():
                move(stage)
        except Refusal:
            return _pause(stage, RunPaused())


def _is_a_run(stage: Stage) -> bool:
    return stage.scene.turn is not None and stage.figures[stage.scene.turn].foe


def _pause(stage: Stage, why: RunPaused) -> None:
    stage.scene = replace(stage.scene, held=True)
    stage.tell(why)
