"""House rules that every preset plays, since we know no edition's own. A table can drop them."""

from enum import auto
from typing import Literal

from rules.midgard.model import MidgardRules
from rules.refusal import Reason, Refusal


class HouseRuleReason(Reason):
    SWITCHED_OFF = auto()


def require(rules: MidgardRules, name: Literal["athletik", "armdruecken"]) -> None:
    if not getattr(rules.hausregeln, name):
        raise Refusal(HouseRuleReason.SWITCHED_OFF, key=f"hausregeln.{name}")
