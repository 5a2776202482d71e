"""Points taken or given back outside an attack: by the GM, or by an effect."""

from rules.dice.results import Roll
from rules.events import Suffered
from rules.figure import Figure
from rules.stage import Stage


def gives_back(roll: Roll) -> bool:
    """The way it was written decides, never the dice."""
    return roll.parts[0] == "-" if roll.parts else roll.total < 0


def loss(roll: Roll | None) -> int:
    """It stops at 0: damage never heals, and healing never costs."""
    if roll is None:
        return 0
    return min(0, roll.total) if gives_back(roll) else max(0, roll.total)


def suffer(stage: Stage, figure: Figure, cause: str, lp: Roll | None, ap: Roll | None) -> None:
    step = stage.game.suffer(figure, loss(lp), loss(ap), stage.roller)
    stage.tell(_suffered(stage, figure, step.figures[0], cause, lp, ap))
    stage.apply(step, shown=figure.id)


def wound(stage: Stage, figure: Figure, cause: str, damage: Roll) -> None:
    step = stage.game.wound(figure, loss(damage), stage.roller)
    stage.tell(_suffered(stage, figure, step.figures[0], cause, damage, None))
    stage.apply(step)


def _suffered(
    stage: Stage, figure: Figure, after: Figure, cause: str, lp: Roll | None, ap: Roll | None
) -> Suffered:
    old, new = stage.game.vitals(figure), stage.game.vitals(after)
    return Suffered(figure.who, cause, lp, ap, *old.lost_until(new))
