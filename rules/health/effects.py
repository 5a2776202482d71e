"""Takes or gives back points outside an attack, and runs lasting effects."""

from operator import attrgetter

from msgspec.structs import replace

from rules import inflicting
from rules.dice.grammar import parse
from rules.dice.results import Roll
from rules.game import AnyGame
from rules.model.consequences import Bear, Change, Duration, Infliction
from rules.model.events import EffectEnded, EffectSet, Event
from rules.model.figure import Effect, F, Figure, Who
from rules.model.step import Step
from rules.names import find, same
from rules.refusal import GameReason, Refusal
from rules.ruleset.model import require_rollable
from rules.stage import Stage


def suffer(stage: Stage, figure: Figure, cause: str, lp: Roll | None, ap: Roll | None) -> None:
    stage.apply(Step(fates=(Infliction(figure.id, cause, (Change(lp, ap),)),)), shown=figure.id)


MAX_DAMAGE_DICE = 40  # This keeps all of a figure's effects within one command's dice.
STANDING_UP = "/aufstehen"  # No weapon can have the name of this action.
_IS_PRONE = attrgetter("prone")


class StoodUp(Event, frozen=True):
    who: Who


def add(stage: Stage, figure: Figure, effect: Effect) -> None:
    """Inflicts the GM's effect, which replaces even a longer one of its name."""
    figure = _with_room(stage, figure, effect)
    stage.put(figure)
    duration = Duration(str(effect.rounds)) if effect.rounds else None
    stage.apply(Step(fates=(Infliction(figure.id, effect.name, (Bear(effect, duration),)),)))


def restore(stage: Stage, figure: Figure, effect: Effect) -> None:
    """Sets an effect exactly as given, in place of one with the same name."""
    figure = _with_room(stage, figure, effect)
    stage.put(replace(figure, effects=(*figure.effects, effect)))
    stage.tell(EffectSet(figure.who, effect))


def _with_room(stage: Stage, figure: Figure, effect: Effect) -> Figure:
    """Returns the figure without the effect of that name, or refuses what it cannot bear."""
    if own := same(effect.name, stage.game.own_effects(figure)):
        raise Refusal(GameReason.EFFECT_IS_THE_GAMES, name=figure.name, effect=own)
    if effect.damage:
        require_rollable(effect.damage, (), MAX_DAMAGE_DICE)
    others = inflicting.without(figure.effects, effect.name)
    if len(others) >= inflicting.MAX_EFFECTS:
        raise Refusal(GameReason.TOO_MANY_EFFECTS, name=figure.name, limit=inflicting.MAX_EFFECTS)
    return replace(figure, effects=others)


def names_of(game: AnyGame, figure: Figure) -> list[str]:
    return [*(effect.name for effect in figure.effects), *game.own_effects(figure)]


def remove(stage: Stage, figure: Figure, typed: str) -> None:
    name = find(typed, names_of(stage.game, figure), GameReason.UNKNOWN_EFFECT, name=figure.name)
    others = tuple(effect for effect in figure.effects if effect.name != name)
    if others == figure.effects:
        figure = stage.game.end_own_effect(figure, name)
    stage.put(replace(figure, effects=others))
    stage.tell(EffectEnded(figure.who, name))


def can_stand_up(figure: Figure) -> bool:
    return any(map(_IS_PRONE, figure.effects)) and not figure.barred("turn")


def stand_up(stage: Stage, figure: Figure) -> None:
    """Stands the figure up, which in its turn is its action."""
    stage.require_able(figure)
    stage.count_action(figure, STANDING_UP)
    stage.put(replace(figure, effects=tuple(e for e in figure.effects if not e.prone)))
    stage.tell(StoodUp(figure.who))


PICKING_UP = "/aufheben"


class PickedUp(Event, frozen=True):
    who: Who
    weapons: tuple[str, ...]


def fallen(figure: Figure) -> tuple[str, ...]:
    """Returns the weapons that the figure could pick up."""
    return () if figure.barred("turn") else tuple(e.weapon for e in figure.effects if e.fallen)


def pick_up(stage: Stage, figure: Figure) -> None:
    """Picks up what the figure has dropped, which in its turn is its action."""
    stage.require_able(figure)
    stage.count_action(figure, PICKING_UP)
    stage.put(stage.game.pick_up(figure))
    stage.tell(PickedUp(figure.who, fallen(figure)))


def started(figure: F) -> F:
    """Marks the figure's effects as running, at the start of its turn."""
    marked = tuple([e if e.running else replace(e, running=True) for e in figure.effects])
    return figure if marked == figure.effects else replace(figure, effects=marked)


def run(stage: Stage, figure_id: int) -> None:
    """Deals the effects' damage and counts their rounds down, at the end of the figure's turn."""
    figure = stage.figures[figure_id]
    for effect in figure.effects:
        figure = stage.figures[figure_id]
        if effect.running and effect.damage and not (figure.dead or effect.is_left_over):
            damage = Change(stage.roller.roll(parse(effect.damage)), wounds=True)
            stage.apply(Step(fates=(Infliction(figure.id, effect.name, (damage,)),)))
    lasting = []
    for effect in stage.figures[figure_id].effects:  # The damage may have ended some effects.
        if effect.is_left_over:
            stage.tell(EffectEnded(figure.who, effect.name))
        elif not effect.running or effect.rounds is None or effect.timing:
            lasting.append(effect)
        elif effect.rounds > 1:
            lasting.append(replace(effect, rounds=effect.rounds - 1))
        else:
            stage.tell(EffectEnded(figure.who, effect.name))
    if (effects := tuple(lasting)) != stage.figures[figure_id].effects:
        stage.put(replace(stage.figures[figure_id], effects=effects))
