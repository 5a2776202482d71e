"""How a figure is doing: in numbers, or for a Gegner as a word."""

from msgspec.structs import replace

from bot.ui.text import counted, escape, listed
from rules.consequence_notation import effect_parts, span
from rules.figure import Effect, Vitals

UNHURT = "unverletzt"


def condition(vitals: Vitals) -> str:
    if vitals.down:
        return "besiegt"
    now, most = vitals.lp, vitals.lp_max
    if vitals.lifeless:
        now, most = vitals.ap or 0, vitals.ap_max or 0
    if now >= most:
        return UNHURT
    return "angeschlagen" if 2 * now > most else "schwer verletzt"


def pools(vitals: Vitals) -> list[str]:
    return [words for words, _, _ in gauges(vitals)]


def gauges(vitals: Vitals) -> list[tuple[str, int, int]]:
    """Each kind of points that it has: in words, what is left, and the most."""
    lp = [] if vitals.lifeless else [(f"LP {vitals.lp}/{vitals.lp_max}", vitals.lp, vitals.lp_max)]
    if vitals.tireless:
        return [*lp, ("AP ∞", 1, 1)]
    if vitals.ap is None:
        return lp
    return [*lp, (f"AP {vitals.ap}/{vitals.ap_max}", vitals.ap, vitals.ap_max or 0)]


def states(vitals: Vitals) -> list[str]:
    minutes = vitals.minutes_left
    if minutes is None:
        return list(vitals.states)
    left = "stirbt sofort" if minutes < 0 else f"noch {counted(minutes, 'Minute', 'Minuten')}"
    return [*vitals.states, left]


def state(vitals: Vitals, exact: bool) -> str:
    return " · ".join(pools(vitals) + states(vitals)) if exact else condition(vitals)


def effect(lasting: Effect, exact: bool = True) -> str:
    """`Gift (Angriff -2 und 1W6 Schaden je Runde, noch 3 Runden)`"""
    works = [escape(part) for part in effect_parts(replace(lasting, damage=""))]
    works += [f"{escape(lasting.damage)} Schaden je Runde"] if lasting.damage else []
    is_told = exact and not lasting.condition  # a condition's name says it all
    rounds = f"noch {span(lasting.rounds)}" if lasting.rounds else ""
    details = ", ".join(filter(None, [listed(works) if is_told else "", rounds]))
    return escape(lasting.name) + (f" ({details})" if details else "")
