"""Plays consequences on a figure."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.results import Roll
from rules.dice.rollers import Roller
from rules.game import AnyGame
from rules.model.consequences import (
    Bear,
    Change,
    Consequence,
    Die,
    Drop,
    Duration,
    Infliction,
    Lose,
    Note,
    Regain,
)
from rules.model.events import EffectEnded, EffectSet, Event, Hit, Suffered
from rules.model.figure import Effect, Figure, Who
from rules.model.step import Step
from rules.names import MAX_NAME, fold, numbered, same
from rules.notation.consequences import LONGEST, parts_in

MAX_EFFECTS = 20


class Noted(Event, frozen=True):
    """A note asks the GM to play something by hand."""

    who: Who
    cause: str
    text: str


class PointsChanged(Event, frozen=True):
    """`lp` and `ap` are what the roll came to, within the limits of the sheet."""

    who: Who
    cause: str
    consequence: Lose | Regain
    roll: Roll
    lp: int = 0
    ap: int = 0
    armour: int = 0

    def hit(self) -> Hit | None:
        wounds = isinstance(self.consequence, Lose) and self.consequence.lp
        return Hit(self.who.id, self.roll.total) if wounds else None


class EffectLeftOut(Event, frozen=True):
    """The figure has no room for another effect."""

    who: Who
    name: str


class Recalled(Event, frozen=True):
    """A figure's notes matter now. All learn that there are some, but only the GM reads them."""

    who: Who
    notes: tuple[str, ...]

    def waits_for_gm(self) -> bool:
        return True


class Dropped(Event, frozen=True):
    who: Who
    weapon: str


class Broken(Event, frozen=True):
    who: Who
    weapon: str


class Unaffected(Event, frozen=True):
    """The figure is immune to this, or the GM has said that it does nothing."""

    who: Who
    cause: str


def settled(game: AnyGame, step: Step, before: Mapping[int, Figure], roller: Roller) -> Step:
    """Plays the step's inflictions, and removes the effects that its damage ends."""
    figures, events = {figure.id: figure for figure in step.figures}, step.events
    for figure in step.figures:
        figures[figure.id], ended = _woken(game, before[figure.id], figure)
        events += ended
    for fate in step.fates:
        done = inflict(game, figures.get(fate.figure) or before[fate.figure], fate, roller)
        figures[fate.figure] = done.figures[0]
        events += done.events
    return replace(step, figures=tuple(figures.values()), events=events, fates=())


def inflict(game: AnyGame, figure: Figure, fate: Infliction, roller: Roller) -> Step:
    """Plays the consequences. What cannot happen to this figure is left out, never refused."""
    if game.is_immune(figure, fate.cause):
        return Step((figure,), (Unaffected(figure.who, fate.cause),))
    before = figure
    events: tuple[Event, ...] = ()
    for consequence in _named(fate):
        if isinstance(consequence, Note):
            text = consequence.text
            secret = Recalled(figure.who, (f"{fate.cause}: {text}",))
            events += (secret if fate.secret else Noted(figure.who, fate.cause, text),)
        elif not figure.dead:
            step = _play(game, figure, fate.cause, consequence, roller)
            figure, events = step.figures[0], events + step.events
    figure, ended = _woken(game, before, figure)
    return Step((figure,), events + ended)


def _named(fate: Infliction) -> Iterator[Consequence]:
    """Modifiers get the name of their cause. Those that last equally long are one effect."""
    modifiers: dict[Duration | None, Effect] = {}
    for one in fate.consequences:
        if isinstance(one, Bear) and not one.effect.name:
            modifiers[one.duration] = modifiers.get(one.duration, Effect("")).plus(one.effect)
        else:
            yield one
    names = chain([fate.cause], numbered(fate.cause, (), first=2))
    for duration, effect in modifiers.items():
        yield Bear(replace(effect, name=next(names)), duration)


def _play(game: AnyGame, figure: Figure, cause: str, one: Consequence, roller: Roller) -> Step:
    match one:
        case Lose() | Regain():
            return _points(game, figure, cause, one, roller)
        case Change():
            return _change(game, figure, cause, one, roller)
        case Bear(effect) if game.is_immune(figure, effect.name):
            return Step((figure,), (Unaffected(figure.who, effect.name),))
        case Bear(effect, duration):
            rounds = rounds_of(duration, roller) if duration else None
            timing = duration.timing if duration else ""
            if rounds == 0:
                return Step((figure,))
            return _bear(figure, replace(ruled(game, effect), rounds=rounds, timing=timing))
        case Drop():
            return _drop(game, figure, one)
        case Die():
            return Step((replace(figure, dead=True),))
    return Step((figure,))


def _drop(game: AnyGame, figure: Figure, one: Drop) -> Step:
    """The loss is an effect, so a sheet shows it and the GM can end it."""
    figure, weapon = game.disarm(figure, one.guard)
    if not weapon:
        return Step((figure,))
    state = " zerbrochen" if one.breaks else " am Boden"
    lost = Effect(weapon[: MAX_NAME - len(state)] + state, weapon=weapon, fallen=not one.breaks)
    step = _bear(figure, lost)
    told = Broken(figure.who, weapon) if one.breaks else Dropped(figure.who, weapon)
    return replace(step, events=(told,)) if step.figures[0].loss_of(weapon) else step


def _points(game: AnyGame, figure: Figure, cause: str, one: Lose | Regain, roller: Roller) -> Step:
    old = game.vitals(figure)
    if not one.lp and old.ap is None:
        return Step((figure,))
    roll = roller.roll(parse(one.dice))
    armour = game.protection(figure) if isinstance(one, Lose) and one.armour else 0
    lp = max(0, roll.total - armour) if one.lp else 0
    ap = max(0, roll.total) if one.ap and old.ap is not None else 0
    sign = 1 if isinstance(one, Lose) else -1
    step = game.suffer(figure, sign * lp, sign * ap, roller)
    lp, ap = map(abs, old.lost_until(game.vitals(step.figures[0])))
    told = PointsChanged(figure.who, cause, one, roll, lp, ap, armour)
    return Step(step.figures, (told, *step.events))


def _change(game: AnyGame, figure: Figure, cause: str, one: Change, roller: Roller) -> Step:
    if one.wounds:
        step = game.wound(figure, loss(one.lp), roller)
    else:
        step = game.suffer(figure, loss(one.lp), loss(one.ap), roller)
    lost = game.vitals(figure).lost_until(game.vitals(step.figures[0]))
    return Step(step.figures, (Suffered(figure.who, cause, one.lp, one.ap, *lost), *step.events))


def gives_back(roll: Roll) -> bool:
    """Returns whether a roll heals. Its written sign decides that, never its dice."""
    return roll.parts[0] == "-" if roll.parts else roll.total < 0


def loss(roll: Roll | None) -> int:
    """Returns the points lost. Damage never heals, and healing never costs."""
    if roll is None:
        return 0
    return min(0, roll.total) if gives_back(roll) else max(0, roll.total)


def rounds_of(duration: Duration, roller: Roller) -> int:
    count = (
        int(duration.dice) if duration.dice.isdecimal() else roller.roll(parse(duration.dice)).total
    )
    return min(max(0, count) * duration.unit, LONGEST)


def ruled(game: AnyGame, effect: Effect) -> Effect:
    """A condition's name gives it that rule, unless it has numbers of its own.

    A name that is written in the notation, such as `kein Angriff`, does what it says.
    """
    conditions = game.rules.conditions
    if effect.is_bare and (name := same(effect.name, conditions)):
        return replace(conditions[name], rounds=effect.rounds)
    if effect.is_bare and (said := parts_in(effect.name)):
        return effect.plus(said)
    return effect


def _bear(figure: Figure, effect: Effect) -> Step:
    """Sets an effect. A condition that the figure already has is never cut short."""
    for old in figure.effects:
        outlasts = (old.rounds or math.inf) > (effect.rounds or math.inf)
        if effect.condition and old.condition and old.name == effect.name and outlasts:
            effect = replace(effect, rounds=old.rounds)
        if old.name == effect.name and (old.timing, effect.timing) == ("this_round", "next_round"):
            effect = replace(effect, rounds=2, timing="this_round")
    others = without(figure.effects, effect.name)
    if len(others) >= MAX_EFFECTS:
        return Step((figure,), (EffectLeftOut(figure.who, effect.name),))
    return Step((replace(figure, effects=(*others, effect)),), (EffectSet(figure.who, effect),))


def without(effects: Iterable[Effect], name: str) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if fold(effect.name) != fold(name))


def _woken(game: AnyGame, before: Figure, after: Figure) -> tuple[Figure, tuple[Event, ...]]:
    """Ends the fragile effects after damage, except those that came with that damage."""
    fragile = [e for e in after.effects if e.fragile and any(e is old for old in before.effects)]
    if not fragile:
        return after, ()
    if max(game.vitals(before).lost_until(game.vitals(after))) <= 0:
        return after, ()
    lasting = tuple(effect for effect in after.effects if effect not in fragile)
    return replace(after, effects=lasting), tuple(EffectEnded(after.who, e.name) for e in fragile)
