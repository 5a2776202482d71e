"""The menu that aims a spell, and the forms that ask about one."""

from typing import Any

from discord import ui

from bot.features.fight.actions.turn import Offer, key_of
from bot.features.spells.controls import CastSpell, Describe, GiveCost, GiveNumbers
from bot.ui.message import MAX_OPTIONS, Field, Message, Row, button, form, menu
from bot.ui.text import bold, small
from rules.refusal import Refusal
from rules.spellcraft import SpellReason

_EFFECTS = "etwa: 2W6, Abwehr\noder: heilt 1W6\noder: schlafend 8 h\noder: SL: freier Text"
_LONGEST_EFFECT = 300


def aiming(offer: Offer, spell: str) -> Message:
    ids = *offer.moment, key_of(spell)
    lines = [f"{bold(offer.figure.name)} zaubert {bold(spell)}. Auf wen?"]
    if len(offer.targets) > MAX_OPTIONS:
        lines.append(small("Wer hier fehlt, lässt sich mit `/zauber` wählen."))
    names = {str(figure.id): figure.name for figure in offer.targets}
    targets = menu("Ziele wählen", names, CastSpell(0, *ids), most=MAX_OPTIONS)
    rows: list[Row] = [[targets], [button("Ohne Ziel", CastSpell(1, *ids))]]
    return Message("\n".join(lines), rows, private=True, replaces=True)


def question(gap: Refusal, modifier: int, dice: str | None) -> ui.Modal:
    """Targets and dice are fields, since they would not fit the form's id."""
    facts: dict[str, Any] = gap.facts
    spell, names = facts["spell"], ", ".join(facts["targets"])
    ids = facts["figure"], key_of(spell), modifier
    carried = [Field("ziel", "Ziel", value=names, limit=max(100, len(names)), required=False)]
    if dice:
        carried.append(
            Field("wuerfel", "Würfel", value=dice, limit=max(100, len(dice)), required=False)
        )
    if gap.reason is SpellReason.NEEDS_COST:
        cost = Field("ap", "Wie viele AP kostet er diesmal?", f"Kosten: {facts['cost']}", limit=10)
        return form(spell, [cost, *carried], GiveCost(*ids))
    cost = Field("ap", "Wie viele AP kostet er?", "2 oder 1 je Ziel, 1 je Grad, var")
    effect = Field(
        "wirkung", "Wirkung (geht auch später)", _EFFECTS, limit=_LONGEST_EFFECT, required=False
    )
    return form(spell, [cost, effect, *carried], GiveNumbers(*ids))


def describing(spell: str, click: Describe) -> ui.Modal:
    return form(spell, [Field("wirkung", "Wirkung", _EFFECTS, limit=_LONGEST_EFFECT)], click)
