"""Why a rule that differs between the editions refuses something."""

from bot.ui.refusals import register
from rules.midgard.house_rules import HouseRuleReason
from rules.midgard.model import GroupReason
from rules.midgard.two_weapons import TwoWeaponsReason

register(
    {
        TwoWeaponsReason.NOT_LEARNT: "{name} kann keinen Beidhändigen Kampf. Trag ihn mit "
        "`/figur setzen` ein, etwa `Beidhändiger Kampf +8`.",
        TwoWeaponsReason.NEEDS_A_PAIR: "Für Beidhändigen Kampf braucht {name} in jeder Hand eine "
        "Waffe aus diesen Gruppen: {groups}. Nimm sie mit `/figur ausruesten` in die Hände.",
        HouseRuleReason.SWITCHED_OFF: "Dafür kenne ich nur die Hausregel, und die ist hier aus. "
        "Die Spielleitung schaltet „{key}“ mit `/regeln setzen` wieder an.",
        GroupReason.MISTYPED: "Die Waffengruppe „{typed}“ gibt es nicht.{near} Soll es wirklich "
        "eine neue sein, setz zuerst „waffengruppen.{typed}“ auf den Namen der Waffe.",
    }
)
