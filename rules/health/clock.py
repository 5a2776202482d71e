"""Lets time pass for figures: effects run out, poison works on, and the dying die."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules import inflicting
from rules.dice.grammar import parse
from rules.model.events import EffectEnded, Event
from rules.model.figure import Effect, Figure, Who
from rules.model.step import Step
from rules.notation.consequences import MINUTE
from rules.stage import Stage

_EXACT_DICE = 5000  # One command rolls so many dice for damage over time before it takes strides.


class TimeTaken(Event, frozen=True):
    """A deed has taken this long. The table moves its clock by it, and fills in `now`."""

    rounds: int
    now: int = 0


class DeathIsDue(Event, frozen=True):
    """Time that the GM did not call for would have killed the figure, so the GM is asked."""

    who: Who
    lp: int


class TimeRanOut(Event, frozen=True):
    """The figure was dying, and is dead now."""

    who: Who


class PoisonLeft(Event, frozen=True):
    """The fight is over, and this effect would go on doing damage."""

    who: Who
    effect: Effect


class PoisonRan(Event, frozen=True):
    """An effect has dealt several rounds of its damage at once."""

    who: Who
    name: str
    rounds: int
    lp_lost: int
    ap_lost: int


class NaturallyHealed(Event, frozen=True):
    who: Who
    lp: int


class HealingDue(Event, frozen=True):
    """The figure's sleep healed no wound, because the last one did less than a day ago."""

    who: Who
    rounds: int


def after_fight(stage: Stage, figure_id: int) -> None:
    """The figure gets up, and shakes off what holds it for moments. Poison waits for the GM."""
    figure = stage.figures[figure_id]
    if not figure.effects or figure.dead:
        return
    lasting = []
    for effect in figure.effects:
        is_brief = effect.rounds is not None and effect.rounds <= MINUTE
        if effect.damage:
            lasting.append(replace(effect, stalled=True))
            if not figure.foe:
                stage.tell(PoisonLeft(figure.who, effect))
        elif not (effect.prone or (is_brief and (effect.condition or effect.bars))):
            lasting.append(effect)
    stage.put(replace(figure, effects=tuple(lasting)))


def settle_poison(stage: Stage, figure: Figure, play_out: bool) -> None:
    """Ends what a fight has left, with or without the rest of its damage.

    Damage without an end has no rest to play out, and so it stays then.
    """
    for effect in figure.effects:
        if effect.stalled and (effect.rounds or not play_out):
            _poison(stage, figure.id, effect, (effect.rounds or 0) if play_out else 0)
            _change(stage, figure.id, effect, None)


def pass_time(stage: Stage, figures: Iterable[Figure], rounds: int) -> None:
    """This is time that the GM lets pass, so it may kill."""
    for figure in figures:
        _pass(stage, figure.id, figure.effects, rounds, may_kill=True)


def pass_meanwhile(stage: Stage, before: Figure, rounds: int) -> None:
    """A deed has taken time. What came of it starts only now.

    A fight's poison, and damage without an end, wait for the GM.
    """
    older = [
        effect
        for effect in stage.figures[before.id].effects
        if not (effect.stalled or (effect.damage and effect.rounds is None))
        and any(effect is old for old in before.effects)
    ]
    _pass(stage, before.id, older, rounds, may_kill=before.foe)


def count_round(stage: Stage) -> None:
    """What counts whole rounds changes only between two, so the order of turns does not matter."""
    for figure in stage.members():
        for effect in figure.effects:
            if effect.timing == "next_round":
                _change(stage, figure.id, effect, replace(effect, timing="this_round"))
            elif effect.timing:
                left = (effect.rounds or 1) - 1
                _change(stage, figure.id, effect, replace(effect, rounds=left) if left else None)
        if figure.lp < 0 and _is_dying(stage, figure):
            _age(stage, figure.id, 1, may_kill=figure.foe)


def _pass(
    stage: Stage, figure_id: int, running: Iterable[Effect], rounds: int, may_kill: bool
) -> None:
    fell_after = 0
    for effect in running:
        if effect.damage:
            ticks = min(rounds, effect.rounds or rounds)
            fell_after = _poison(stage, figure_id, effect, ticks, may_kill) or fell_after
        if effect.rounds is not None:
            left = replace(effect, rounds=effect.rounds - rounds)
            _change(stage, figure_id, effect, left if effect.rounds > rounds else None)
        elif effect.prone and stage.is_able(stage.figures[figure_id]):
            _change(stage, figure_id, effect, None)
    if rounds > fell_after or not fell_after:
        _age(stage, figure_id, rounds - fell_after, may_kill)


def _age(stage: Stage, figure_id: int, rounds: int, may_kill: bool) -> None:
    """Plays the game's own rules of time: wounds heal, and the minutes of the dying run out."""
    figure = stage.figures[figure_id]
    if not (step := stage.game.pass_time(figure, rounds)):
        return
    if step.figures[0].dead and not figure.dead and not may_kill:
        stage.apply(Step((replace(step.figures[0], dead=False),)))
        _ask_for_death(stage, figure)
    else:
        stage.apply(step)


def _ask_for_death(stage: Stage, figure: Figure) -> None:
    if stage.roller.is_watched and (due := DeathIsDue(figure.who, figure.lp)) not in stage.events:
        stage.tell(due)


def let_die(stage: Stage, figure: Figure) -> None:
    stage.apply(Step((replace(figure, dead=True),), (TimeRanOut(figure.who),)))


def _is_dying(stage: Stage, figure: Figure) -> bool:
    return stage.game.vitals(figure).minutes_left is not None


def _change(stage: Stage, figure_id: int, effect: Effect, to: Effect | None) -> None:
    figure = stage.figures[figure_id]
    if effect not in figure.effects:  # Damage has ended it.
        return
    changed = (to if other == effect else other for other in figure.effects)
    stage.put(replace(figure, effects=tuple(filter(None, changed))))
    if to is None:
        stage.tell(EffectEnded(figure.who, effect.name))


def _poison(
    stage: Stage, figure_id: int, effect: Effect, rounds: int, may_kill: bool = True
) -> int:
    """Gives the round in which the figure began to die, or 0.

    Years cannot be rolled round by round, so one roll stands for ever more of them.
    """
    game, figure, formula = stage.game, stage.figures[figure_id], parse(effect.damage)
    old, ran, fell_after, is_spared = game.vitals(figure), 0, 0, False
    events: list[Event] = []
    while ran < rounds and not (figure.dead or is_spared):
        stride = min(rounds - ran, 2 ** (stage.roller.thrown // _EXACT_DICE))
        damage = inflicting.loss(stage.roller.roll(formula)) * stride
        ran += stride
        if not damage:
            ran = ran if formula.dice else rounds
            continue
        step = game.wound(figure, damage, stage.roller)
        if (after := step.figures[0]) == figure:  # It is well again, or has nothing to lose.
            break
        if not (is_spared := after.dead and not may_kill):
            if _is_dying(stage, after) and not _is_dying(stage, figure):
                fell_after = ran
            figure = after
            events += step.events
    if ran:
        told = PoisonRan(figure.who, effect.name, ran, *old.lost_until(game.vitals(figure)))
        stage.apply(Step((figure,), (told, *events)))
    if is_spared:
        _ask_for_death(stage, figure)
    return fell_after
