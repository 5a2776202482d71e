"""The GM's own hand: damage and effects."""

from msgspec.structs import replace

from bot.core import limits, lookup
from bot.core.play import Play
from bot.core.reasons import ActionReason
from bot.core.running import action, query
from bot.core.suggestions import Given
from rules import effects, harm, names
from rules.dice.grammar import parse, require_names
from rules.dice.limits import DiceReason
from rules.dice.results import Roll
from rules.effects import names_of
from rules.figure import Effect, Figure
from rules.refusal import GameReason, Refusal

MAX_ROUNDS = 1000


def _victim(play: Play, target: str) -> Figure:
    play.require_gm()
    play.keep_secret_if_foe(figure := lookup.target(play, target))
    return figure


@action
async def damage(
    play: Play, target: str, lp: str | None = None, ap: str | None = None, cause: str | None = None
) -> None:
    figure = _victim(play, target)
    if lp is None and ap is None:
        raise Refusal(ActionReason.NOTHING_GIVEN, options=["lp", "ap"])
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
async def add_effect(play: Play, target: str, effect: Effect) -> None:
    figure = _victim(play, target)
    if effect.rounds is not None:
        limits.within("runden", effect.rounds, 1, MAX_ROUNDS)
    limits.within("angriff", effect.attack)
    limits.within("abwehr", effect.defence)
    effects.add(play.stage, figure, replace(effect, name=names.clean(effect.name)))


@action
async def remove_effect(play: Play, target: str, name: str) -> None:
    effects.remove(play.stage, _victim(play, target), name)


@query
async def effect_names(play: Play, given: Given) -> list[str]:
    play.require_gm()
    figures = [lookup.target(play, given["ziel"])] if "ziel" in given else lookup.known(play)
    return [name for figure in figures for name in names_of(play.game, figure)]
