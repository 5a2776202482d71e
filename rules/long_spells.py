"""A spell that takes longer than a round. It uses up its caster's turns until it ends."""

from msgspec.structs import replace

from rules.figure import Figure
from rules.refusal import Refusal
from rules.spellcraft import ACTION, CastingBroken, SpellReason
from rules.stage import Stage


def go_on(stage: Stage, figure: Figure) -> None:
    """At the start of its turn."""
    craft = stage.game.spellcraft
    if not craft or not craft.under_way(figure, stage.scene):
        return
    step = craft.go_on(figure, stage.scene, stage.figures, stage.roller)
    if not isinstance(step.events[0], CastingBroken):
        stage.scene = replace(stage.scene, used=(ACTION,))
    stage.apply(step, by=figure.id)


def break_off(stage: Stage, figure: Figure) -> None:
    """Nothing was paid yet, so the turn is free again."""
    craft = stage.game.spellcraft
    if not craft or not craft.under_way(figure, stage.scene):
        raise Refusal(SpellReason.NOT_CASTING, name=figure.name)
    stage.apply(craft.break_off(figure))
    if stage.scene.turn == figure.id and stage.scene.used == (ACTION,):
        stage.scene = replace(stage.scene, used=())
