"""Plays attacks, answers, healing and supplies. `free` lifts turn order and reach for the GM."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules import capabilities, luck, supplies
from rules.fight import encounter, ground, turns
from rules.fight.ground import AT_HAND, Way
from rules.fight.opponents import face, standing
from rules.game import Strike
from rules.model.consequences import Infliction
from rules.model.events import Declined, EffectSet, Event
from rules.model.figure import Bar, Figure, Who
from rules.model.scene import Blow, BlowId, Scene
from rules.model.step import Step
from rules.notation.supplies import parted
from rules.refusal import GameReason, Refusal
from rules.stage import Stage, require_alive
from rules.stage import of as score_of
from rules.supplies import Remedy, consequences, only_heals, remedies, would_heal

DECLINE = "ablehnen"
_HEALING = "/heilen"  # No weapon can have the name of this action.


def attack(stage: Stage, figure: Figure, target: Figure, strike: Strike, free: bool) -> None:
    """Plays an attack as a person has asked for it, or refuses it."""
    if figure.id == target.id:
        raise Refusal(GameReason.OWN_TARGET, name=figure.name)
    if stage.scene.used and stage.scene.turn == figure.id and not strike.weapon:
        # A second attack takes the next weapon, such as the bite after the claws.
        left = ready_strikes(stage, figure)
        strike = replace(strike, weapon=left[0].weapon) if left else strike
    action = stage.game.action_name(figure, strike)
    figure = _allow(stage, figure, action, [target], free, "attack")
    way = ground.aim(stage, figure, target, action, free) if stage.scene.ground else AT_HAND
    make_attack(stage, figure, target, strike, action, way)


@luck.repeatable
def make_attack(
    stage: Stage, figure: Figure, target: Figure, strike: Strike, action: str, way: Way
) -> None:
    """Plays an attack that is known to be allowed."""
    stage.count_action(figure, action)
    if way != AT_HAND:
        strike = ground.approach(stage, figure, strike, way)
    in_fight = stage.is_fighting(target.id)
    is_new = in_fight and (figure.id, target.id) not in stage.scene.facing
    if is_new and figure.foe != target.foe and stage.is_fighting(figure.id):
        face(stage, figure, target)
    step = stage.game.attack(figure, target, strike, in_fight, stage.roller)
    if stage.roller.is_watched:
        step = _about(stage.next_blow(target.id), step)
    stage.apply(step, by=figure.id)


def _about(blow: BlowId, step: Step) -> Step:
    """Gives that id to the step's events that have a field `blow`."""
    events = (replace(e, blow=blow) if hasattr(e, "blow") else e for e in step.events)
    return replace(step, events=tuple(events))


def heal(stage: Stage, figure: Figure, patients: Sequence[Figure], free: bool) -> None:
    healing = stage.game.require(stage.game.healing, "/heilen")
    # This trial raises the healing's refusals before those of the turn.
    healing.heal(figure, patients)
    if not stage.scene.round:
        raise Refusal(GameReason.HEALS_ONLY_IN_A_FIGHT)
    for involved in (figure, *patients):
        turns.require_member(stage, involved)
    figure = act(stage, figure, _HEALING, patients, free, "turn")
    stage.apply(healing.heal(figure, patients))


def act(
    stage: Stage, figure: Figure, action: str, targets: Sequence[Figure], free: bool, to: Bar
) -> Figure:
    figure = _allow(stage, figure, action, targets, free, to)
    stage.count_action(figure, action)
    return figure


def _allow(
    stage: Stage, figure: Figure, action: str, targets: Sequence[Figure], free: bool, to: Bar
) -> Figure:
    """Refuses what the figure may not do now, and else returns it revealed."""
    stage.require_able(figure, to)
    for target in targets:
        require_target(target)
    if not free and any(stage.is_fighting(involved.id) for involved in (figure, *targets)):
        turns.require_turn(stage, figure)
        stage.game.require_action(figure, action, stage.scene.used)
    if figure.cover:
        springs_ambush = turns.awaits_ambush(stage)
        encounter.reveal(stage, figure)
        if springs_ambush:  # This action is the ambusher's turn.
            turns.move_on(stage)
        figure = stage.figures[figure.id]
    return figure


def require_target(target: Figure) -> None:
    if target.cover:
        raise Refusal(GameReason.TARGET_HIDDEN, name=target.name)
    require_alive(target)


def ready_strikes(stage: Stage, figure: Figure) -> list[Strike]:
    """Returns the attacks at hand that the acting figure still has room for."""
    strikes = stage.game.strikes_left(figure, stage.scene.used)
    return strikes if strikes and stage.is_able(figure, "attack") else []


def is_spent(stage: Stage, figure: Figure) -> bool:
    """Returns whether the acting figure has nothing left to do."""
    may_act = stage.is_able(figure) and has_room(stage, figure, capabilities.ACTION)
    return not (may_act or ready_strikes(stage, figure))


class Extras(Struct, frozen=True):
    """Lists what the acting figure can do beside the attacks at hand."""

    spells: Sequence[str]
    weapons: Sequence[str]
    patients: Sequence[Figure]
    most_patients: int
    remedies: Sequence[Remedy] = ()


def extras(stage: Stage, figure: Figure) -> Extras | None:
    game = stage.game
    if not stage.is_able(figure) or not has_room(stage, figure, capabilities.ACTION):
        return None
    at_hand = {strike.weapon for strike in game.strikes(figure)}
    lost = {effect.weapon for effect in figure.effects}
    weapons = [name for name in game.weapon_names(figure) if name not in at_hand | lost]
    weapons = [] if figure.barred("attack") else weapons
    spells = [] if figure.barred("casting") else game.spell_names(figure)
    most = game.most_patients(figure)
    hurt = [ally for ally in stage.allies(figure) if most and ally.lp < ally.lp_max]
    near = [one for one in remedies(stage, figure) if ground.gets_to(stage, figure, one.patient, 0)]
    found = Extras(spells, weapons, hurt, most, near)
    return found if found.spells or found.weapons or found.patients or found.remedies else None


def has_room(stage: Stage, figure: Figure, action: str) -> bool:
    return not stage.game.why_not(figure, action, stage.scene.used)


def opponents(stage: Stage, figure: Figure) -> list[Figure]:
    return standing(stage, figure)


def answers(stage: Stage, blow: Blow) -> list[str]:
    possible = stage.game.answers(stage.figures[blow.target], blow)
    return [*possible, DECLINE] if blow.declinable else possible


@luck.repeatable
def answer(stage: Stage, blow: Blow, chosen: str | None = None, modifier: int = 0) -> None:
    figure = stage.figures[blow.target]
    chosen = chosen or stage.game.default_answer(figure, blow, modifier)
    stage.keep_blows([other for other in stage.scene.blows if other is not blow])
    if chosen == DECLINE and blow.declinable:
        stage.tell(Declined(figure.who))
        return
    in_fight = stage.is_fighting(figure.id)
    step = stage.game.answer(figure, blow, chosen, modifier, in_fight, stage.roller)
    step = stage.game.follow_hit(stage.figures[blow.attacker], figure, step)
    stage.apply(
        _about(blow.id, step) if stage.roller.is_watched else step, figure.id, by=blow.attacker
    )


ACTION = "/vorrat"  # No weapon can have the name of this action.


class SupplyUsed(Event, frozen=True):
    who: Who
    target: Who
    name: str
    left: int
    has_effect: bool


def use(stage: Stage, figure: Figure, name: str, target: Figure, free: bool) -> None:
    """Uses a supply.

    In a fight, a supply with an effect takes the turn's action. Outside a fight, a figure that is
    down can still take its own, because the others help it.
    """
    game, others = stage.game, [target] * (target.id != figure.id)
    found = consequences(game, name)
    require_alive(figure)
    for other in others:
        require_target(other)
    figure = supplies.spend(stage, figure, name)
    is_known = figure.foe or not target.foe  # A refusal would tell how a Gegner's AP stand.
    if only_heals(found) and is_known and not would_heal(game, found, target):
        raise Refusal(GameReason.IS_UNHURT, name=target.name)
    if found and (others or stage.is_fighting(figure.id)):
        figure = act(stage, figure, ACTION, others, free, "turn")
        ground.come_within(stage, figure, others, 0, free)
    who, whom = figure.who, stage.figures[target.id].who
    stage.tell(SupplyUsed(who, whom, name, supplies.count(figure, name), bool(found)))
    if found:
        fate = Infliction(target.id, parted(name)[0], found, secret=figure.foe)
        stage.apply(Step(fates=(fate,)), shown=target.id)


class HitVoided(Event, frozen=True):
    who: Who


def void_hit(stage: Stage, before: Figure, earlier: Scene, events: Sequence[Event]) -> None:
    """Takes back what a hit has done to a Gegner, which stood like `before` in that scene."""
    game, figure = stage.game, stage.figures[before.id]
    new = {e.effect.name for e in events if isinstance(e, EffectSet) and e.who.id == figure.id}
    kept = {e.name: e for e in before.effects if e.fragile or e.name in new}
    effects = tuple((kept | {e.name: e for e in figure.effects if e.name not in new}).values())
    lp, ap = game.vitals(figure).lost_until(game.vitals(before))
    revived = replace(figure, dead=before.dead, effects=effects)
    stage.tell(HitVoided(figure.who))
    stage.apply(game.suffer(revived, min(0, lp), min(0, ap), stage.roller), shown=figure.id)
    scores = []
    for score in stage.scene.scores:
        old = score_of(earlier, score.figure)
        if score.figure == figure.id:
            score = replace(score, taken=old.taken, lp_lost=old.lp_lost)
        elif (other := stage.figures.get(score.figure)) and not other.foe:
            score = replace(score, dealt=old.dealt, felled=old.felled)
        scores.append(score)
    stage.scene = replace(stage.scene, scores=tuple(scores))
