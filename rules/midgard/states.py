"""Changes LP and AP, and derives the states that follow from them."""

from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.rollers import Roller
from rules.midgard.events import DeathRolled, PointsRegained
from rules.midgard.figure import MidgardFigure
from rules.midgard.ruleset import MidgardRules
from rules.model.events import Event
from rules.model.figure import Vitals
from rules.model.step import Step
from rules.stage import require_alive

DEAD, DYING, DISABLED = "tot", "sterbend", "kampfunfähig"
HELPLESS, EXHAUSTED, WOUNDED = "wehrlos", "erschöpft", "verwundet"
ENDLESS = 999  # This stands for unlimited AP or LP.
CONCENTRATING = "konzentrierte Abwehr"


def is_wounded(rules: MidgardRules, lp: int, lp_max: int) -> bool:
    return lp < lp_max and lp * 100 <= lp_max * rules.zustaende.verwundet_bis_prozent


def ap_cap(rules: MidgardRules, figure: MidgardFigure, lp: int) -> int:
    """Returns the most AP that the figure can have with these LP."""
    if is_wounded(rules, lp, figure.lp_max):
        return figure.ap_max * rules.zustaende.ap_grenze_prozent // 100
    return figure.ap_max


def stands(rules: MidgardRules, figure: MidgardFigure) -> bool:
    if figure.dead or figure.lifeless:
        return not figure.dead and figure.ap != 0
    lp = figure.lp
    return lp >= 0 and (lp >= figure.lp_max or lp > rules.zustaende.kampfunfaehig_bis)


def is_helpless(rules: MidgardRules, figure: MidgardFigure) -> bool:
    if figure.effects and figure.barred("defence"):
        return True
    return (figure.ap == 0 and rules.zustaende.wehrlos_ohne_ap) or not stands(rules, figure)


def vitals(rules: MidgardRules, figure: MidgardFigure) -> Vitals:
    down = not stands(rules, figure)
    states: tuple[str, ...] = ()
    minutes = None
    if figure.dead:
        states = (DEAD,)
    elif figure.lp < 0:
        states = (DYING,)
        minutes = None if figure.death_roll is None else max(0, figure.death_roll + figure.lp)
    elif down:
        states = (DISABLED,)
    else:
        if is_wounded(rules, figure.lp, figure.lp_max):
            states = (WOUNDED,)
        if figure.ap == 0:
            states += (HELPLESS if rules.zustaende.wehrlos_ohne_ap else EXHAUSTED,)
        if figure.concentration:
            states += (CONCENTRATING,)
    points = (figure.lp, figure.lp_max, figure.ap, figure.ap_max)
    return Vitals(*points, down, states, minutes, figure.tireless, figure.lifeless)


def with_points(rules: MidgardRules, figure: MidgardFigure, lp: int, ap: int) -> MidgardFigure:
    """Sets LP and AP, within what the figure can have."""
    lp = figure.lp_max if figure.lifeless or lp > figure.lp_max else lp
    return replace(
        figure,
        lp=lp,
        ap=figure.ap_max if figure.tireless else max(0, min(ap, ap_cap(rules, figure, lp))),
        death_roll=figure.death_roll if lp < 0 else None,
        dying_for=figure.dying_for if lp < 0 else 0,
        treated=figure.treated and lp >= figure.lp,
    )


def settle(
    rules: MidgardRules, figure: MidgardFigure, lp: int, ap: int, roller: Roller
) -> tuple[MidgardFigure, tuple[Event, ...]]:
    """Sets LP and AP, and makes the Todeswurf after a loss that ends below 0 LP."""
    after = with_points(rules, figure, lp, ap)
    if after.lp >= 0 or lp >= figure.lp or after.dead:
        return after, ()
    events: tuple[Event, ...] = ()
    if (death_roll := after.death_roll) is None:
        roll = roller.roll(parse(rules.zustaende.todeswurf))
        death_roll, events = roll.total, (DeathRolled(figure.who, roll),)
    return replace(after, death_roll=death_roll, dead=death_roll + lp < 0), events


def suffer(rules: MidgardRules, figure: MidgardFigure, lp: int, ap: int, roller: Roller) -> Step:
    if lp < 0 or ap < 0:
        require_alive(figure)
    if figure.lifeless:
        ap = ap or lp
    after, events = settle(rules, figure, figure.lp - lp, figure.ap - ap, roller)
    return Step((after,), events)


def healed(
    rules: MidgardRules, figure: MidgardFigure, points: int
) -> tuple[MidgardFigure, PointsRegained]:
    """Heals so many LP and as many AP."""
    require_alive(figure)
    points = max(0, points)
    after = with_points(rules, figure, figure.lp + points, figure.ap + points)
    return after, PointsRegained(figure.who, after.lp - figure.lp, after.ap - figure.ap)
