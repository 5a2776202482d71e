"""Works out an attack's odds by walking every result of it and of its answer."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.rollers import Roller
from rules.dice.walk import walk
from rules.fight import combat
from rules.game import CHARGE, AnyGame, Strike
from rules.model.figure import Figure
from rules.model.scene import Scene
from rules.odds.reasons import within_reach
from rules.odds.spread import Spread
from rules.stage import Stage

_MAX_BRANCHES = 150_000  # This limits one answer to all results of the attack.


class Harm(Struct, frozen=True):
    """Tells what the target can expect, misses included."""

    verdicts: dict[str, Fraction]
    lp: Spread
    ap: Fraction | None
    out: Fraction  # This is the chance that the target is down afterwards.


class AttackOdds(Struct, frozen=True):
    action: str
    usual: Harm  # This assumes the default answer.
    by_answer: dict[str, Harm]  # Only a game without verdicts has these.


class BlindOdds(Struct, frozen=True):
    """These odds hold for any fresh target."""

    action: str
    hit: Fraction
    damage: Spread  # This is the damage of a hit, and empty if none is possible.


def attack_odds(game: AnyGame, figure: Figure, target: Figure, strike: Strike) -> AttackOdds:
    target = replace(target, cover="")
    with within_reach():
        attacks = _attacks(game, figure, target, strike)
        harms = {
            answer: _harm(game, target, _answered(attacks, answer))
            for answer in (None, *(() if game.verdicts else game.answer_names))
        }
    by_answer = {answer: harm for answer, harm in harms.items() if answer}
    return AttackOdds(_named(game, figure, strike), harms[None], by_answer)


def blind_odds(game: AnyGame, figure: Figure, strike: Strike) -> BlindOdds:
    with within_reach():
        attacks = _attacks(game, figure, stand_in(game, figure), strike)
    hits = [(chance, blow.damage or 0) for chance, stage in attacks for blow in stage.scene.blows]
    hit = sum((chance for chance, _ in hits), Fraction())
    return BlindOdds(_named(game, figure, strike), hit, Spread.of(hits))


def _named(game: AnyGame, figure: Figure, strike: Strike) -> str:
    """Names the attack with what the ground adds to it."""
    terms = [f"{term.name}: {term.value:+}" for term in strike.terms]
    return ", ".join([game.action_name(figure, strike), *terms, *[CHARGE] * strike.charges])


def stand_in(game: AnyGame, figure: Figure) -> Figure:
    """Makes an unhurt opponent, in the place of a figure whose sheet is secret."""
    block = "LP 20" if game.vitals(figure).ap is None else "LP 20, AP 20"
    other: Figure = game.create(block)
    return replace(other, id=figure.id + 1)


def _attacks(
    game: AnyGame, figure: Figure, target: Figure, strike: Strike
) -> list[tuple[Fraction, Stage]]:
    def attack(roller: Roller) -> Stage:
        stage = Stage(game, Scene(), {figure.id: figure, target.id: target}, roller)
        combat.attack(stage, figure, target, strike, free=True)
        return stage

    return walk(attack, _MAX_BRANCHES // 10)


def _answered(
    attacks: list[tuple[Fraction, Stage]], answer: str | None
) -> Iterator[tuple[Fraction, Stage]]:
    for chance, attacked in attacks:
        results = walk(partial(_answer, attacked, answer), _MAX_BRANCHES // len(attacks))
        yield from ((chance * then, stage) for then, stage in results)


def _answer(attacked: Stage, answer: str | None, roller: Roller) -> Stage:
    stage = Stage(attacked.game, attacked.scene, dict(attacked.figures), roller)
    stage.tell(*attacked.events)
    for blow in stage.scene.blows:
        combat.answer(stage, blow, answer)
    return stage


def _harm(game: AnyGame, target: Figure, results: Iterator[tuple[Fraction, Stage]]) -> Harm:
    before = game.vitals(target)
    ends: dict[tuple[str, int, int, bool], Fraction] = defaultdict(Fraction)
    for chance, stage in results:
        after = game.vitals(stage.figures[target.id])
        ap = (before.ap or 0) - (after.ap or 0)
        ends[game.verdict(stage.events), before.lp - after.lp, ap, after.down] += chance
    verdicts: dict[str, Fraction] = defaultdict(Fraction)
    mean_ap = out = Fraction()
    for (verdict, _, ap, down), chance in ends.items():
        verdicts[verdict] += chance
        mean_ap += chance * ap
        out += chance * down
    return Harm(
        {verdict: verdicts[verdict] for verdict in game.verdicts},
        Spread.of((chance, lp) for (_, lp, _, _), chance in ends.items()),
        None if before.ap is None else mean_ap,
        out,
    )
