"""The GM's own hand: damage and effects."""

from enum import auto

from msgspec.structs import replace

from bot.core import limits, lookup, targets
from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import action, query
from bot.core.suggestions import Given
from bot.store import journal
from rules import effects, harm, names, turns
from rules.consequence_notation import read_duration
from rules.dice.grammar import parse, require_names
from rules.dice.limits import DiceReason
from rules.dice.results import Roll
from rules.effects import names_of
from rules.figure import Effect
from rules.inflicting import Recalled, rounds_of
from rules.refusal import GameReason, Reason, Refusal

MAX_ROUNDS = 1000


class EffectReason(Reason):
    TWO_DURATIONS = auto()


@action
async def damage(
    play: Play, target: str, lp: str | None = None, ap: str | None = None, cause: str | None = None
) -> None:
    """Each figure gets a roll of its own."""
    play.require_gm()
    figures = targets.several(play, target)
    if lp is None and ap is None:
        raise Refusal(ActionReason.NOTHING_GIVEN, options=["lp", "ap"])
    for figure in targets.discreetly(play, figures):
        if ap is not None and play.game.vitals(figure).ap is None:
            raise Refusal(GameReason.NOT_IN_THIS_GAME, feature="AP", game=play.table.house.preset)
        lp_roll, ap_roll = _amount(play, lp), _amount(play, ap)
        harm.suffer(play.stage, figure, limits.label("grund", cause), lp_roll, ap_roll)


def _amount(play: Play, text: str | None) -> Roll | None:
    if text is None:
        return None
    expression = parse(text)
    if expression.comparison or expression.label:
        raise Refusal(DiceReason.NOT_A_FORMULA, text=text)
    require_names(expression, ())
    roll = play.stage.roller.roll(expression)
    limits.within(text, roll.total)
    return roll


@action
async def add_effect(play: Play, target: str, effect: Effect, duration: str | None = None) -> None:
    """A duration in dice is rolled for each figure."""
    play.require_gm()
    figures = targets.several(play, target)
    if effect.rounds is not None:
        limits.within("runden", effect.rounds, 1, MAX_ROUNDS)
        if duration is not None:
            raise Refusal(EffectReason.TWO_DURATIONS)
    limits.within("angriff", effect.attack)
    limits.within("abwehr", effect.defence)
    effect = replace(effect, name=names.clean(effect.name))
    for figure in targets.discreetly(play, figures):
        if duration is not None:
            rounds = rounds_of(read_duration(duration), play.stage.roller)
            effect = replace(effect, rounds=max(1, rounds))
        effects.add(play.stage, figure, effect)


@action
async def remove_effect(play: Play, target: str, name: str) -> None:
    """Of several, those who do not bear it are passed over."""
    play.require_gm()
    figures = targets.several(play, target, dead_too=True)
    borne = {figure.id: names_of(play.game, figure) for figure in figures}
    known = {names.fold(one): one for ones in borne.values() for one in ones}.values()
    who = figures[0].name if len(figures) == 1 else target
    name = names.find(name, known, GameReason.UNKNOWN_EFFECT, name=who)
    for figure in targets.discreetly(play, [f for f in figures if names.same(name, borne[f.id])]):
        effects.remove(play.stage, figure, name)


@action
async def stand_up(play: Play, figure_id: int) -> None:
    figure = next((f for f in lookup.known(play) if f.id == figure_id), None)
    if figure is None:
        raise Refusal(ActionReason.STALE_BUTTON)
    play.require_control(figure)
    if not any(effect.prone for effect in figure.effects):
        raise Refusal(ActionReason.STALE_BUTTON)
    lookup.require_no_other_fight(play, figure)
    if play.stage.is_fighting(figure.id) and not play.is_gm:
        turns.require_turn(play.stage, figure)
        play.game.require_action(figure, effects.STANDING_UP, play.stage.scene.used)
    effects.stand_up(play.stage, figure)


@query
async def recalled(play: Play, ticket: int) -> list[Recalled]:
    play.require_gm()
    entry = await journal.entry(play.connection, ticket)
    events = entry.events if entry and entry.table == play.table.id else ()
    if not (found := [event for event in events if isinstance(event, Recalled)]):
        raise Refusal(ActionReason.STALE_BUTTON)
    return found


@query
async def effect_names(play: Play, given: Given) -> list[str]:
    play.require_gm()
    figures = targets.several(play, given["ziel"]) if "ziel" in given else lookup.known(play)
    return [name for figure in figures for name in names_of(play.game, figure)]


@query
async def condition_names(play: Play, given: Given) -> list[str]:
    return list(play.game.rules.conditions)


@query
async def durations(play: Play, given: Given) -> list[str]:
    return ["1 Runde", "1 min", "10 min", "1 h", "8 h", "1 Tag"]
