"""Decides what may be worked out for whom. The work comes later, outside any transaction."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core import lookup, reasons, targets
from bot.core.play import Play
from bot.core.running import query
from bot.features.fight.actions import fight
from bot.features.rolls.actions import dice
from bot.worker import Call, WorkerJob
from rules.checks import Question
from rules.fight import ground
from rules.forecast.fights import Setup
from rules.game import AnyGame, Strike
from rules.model.figure import Figure
from rules.odds.effort import require_small
from rules.odds.reasons import OddsReason
from rules.refusal import Refusal
from rules.stage import require_alive

Report: TypeAlias = tuple[str, bytes | None]  # A report is a text and its chart.

REPORTS = "bot.features.odds.views.reports"
ROLL = WorkerJob[[Question, str, str], Report](f"{REPORTS}:roll", "quick")
_ATTACK = WorkerJob[[AnyGame, Figure, Figure, Strike], Report](f"{REPORTS}:attack", "quick")
_BLIND_ATTACK = WorkerJob[[AnyGame, Figure, str, Strike], Report](
    f"{REPORTS}:blind_attack", "quick"
)
_MATCH = WorkerJob[[AnyGame, Figure, Figure], Report](f"{REPORTS}:match", "quick")
_BLIND_MATCH = WorkerJob[[AnyGame, Figure, str], Report](f"{REPORTS}:blind_match", "quick")


@dataclass(frozen=True)
class OddsOrder:
    odds: Call[Report]
    private: bool


@query
async def chance(
    play: Play,
    text: str | None,
    against: str | None,
    target: str | None,
    opponent: str | None,
    figure_name: str | None,
    strike: Strike,
) -> OddsOrder:
    if sum(asked is not None for asked in (text, target, opponent)) > 1:
        raise Refusal(OddsReason.TWO_QUESTIONS)
    if text is None:
        _refuse_any({"gegen": against}, needs="ausdruck")
    if target is not None:
        return _attack(play, lookup.actor(play, figure_name), targets.one(play, target), strike)
    options = {"waffe": strike.weapon, "art": strike.kind, "lage": strike.situation}
    modifiers = {"mod": strike.modifier, "abwehr_mod": strike.defence_modifier}
    _refuse_any({**options, **modifiers}, needs="ziel")
    if opponent is not None:
        return _match(play, lookup.actor(play, figure_name), targets.one(play, opponent))
    if text is None:
        raise Refusal(OddsReason.NOTHING_ASKED)
    question, figure = await dice.question(play, text, against, figure_name)
    require_small(question.expression)
    odds = ROLL(question, " ".join(text.split()), figure.name if figure else "")
    return OddsOrder(odds, private=figure is not None and _is_secret(figure))


def _refuse_any(options: dict[str, object], needs: str) -> None:
    for option, value in options.items():
        if value:
            raise Refusal(OddsReason.OPTION_DOES_NOT_FIT, option=option, needs=needs)


def _attack(play: Play, figure: Figure, target: Figure, strike: Strike) -> OddsOrder:
    reasons.within("mod", strike.modifier)
    reasons.within("abwehr_mod", strike.defence_modifier)
    play.stage.require_able(figure, "attack")
    require_alive(target)
    if play.stage.scene.ground:
        action = play.game.action_name(figure, strike)
        strike = ground.along(strike, ground.aim(play.stage, figure, target, action, play.is_gm))
    if _is_closed(play, target):
        return OddsOrder(_BLIND_ATTACK(play.game, figure, target.name, strike), _is_secret(figure))
    return OddsOrder(_ATTACK(play.game, figure, target, strike), _is_secret(figure, target))


def _match(play: Play, figure: Figure, opponent: Figure) -> OddsOrder:
    play.stage.require_able(figure)
    if _is_closed(play, opponent):
        return OddsOrder(_BLIND_MATCH(play.game, figure, opponent.name), _is_secret(figure))
    play.stage.require_able(opponent)
    return OddsOrder(_MATCH(play.game, figure, opponent), _is_secret(figure, opponent))


def _is_secret(*figures: Figure) -> bool:
    return any(figure.foe or figure.cover for figure in figures)


def _is_closed(play: Play, figure: Figure) -> bool:
    return _is_secret(figure) and not play.controls(figure)


@query
async def forecast(play: Play) -> Setup:
    play.require_gm()
    stage = play.stage
    joining = [] if stage.scene.round else fight.party(play)
    await play.load_spells(*joining)
    setup = Setup(play.game, stage.scene, (*stage.members(), *joining), stage.book)
    setup.require_two_sides()
    return setup
