"""The lines for what happens in FFW."""

from fractions import Fraction

from bot.ui import rolls
from bot.ui.exchanges import Parry, Swing, beat
from bot.ui.lines import line
from bot.ui.text import counted, escape, named, small
from bot.ui.viewer import Viewer
from rules.ffw import events

_TALENT_POINTS = "Talentpunkt", "Talentpunkte"


def _leaves_a_rest(amount: int, factor: str) -> bool:
    return (amount * Fraction(factor.replace(" ", "") or 1)).denominator != 1


@line.register
def _attacked(event: events.Attacked, viewer: Viewer) -> str:
    roll = _damage(event, viewer)
    return f"⚔️ {named(event.who)} greift {named(event.target)} {event.kind} an: {roll} Schaden"


@beat.register
def _swing(event: events.Attacked, viewer: Viewer) -> Swing:
    damage, sums = max(0, event.roll.total), f"Angriff {event.kind}: {_damage(event, viewer)}"
    return Swing(event.who, event.target, damage, damage, [sums])


def _damage(event: events.Attacked, viewer: Viewer) -> str:
    return rolls.summed(event.roll, viewer.sees(event.who)) + ", also 0" * (event.roll.total < 0)


@line.register
def _dodged(event: events.Dodged, viewer: Viewer) -> str:
    return f"{named(event.who)} versucht auszuweichen: {' · '.join(_dodge(event, viewer))}"


def _dodge(event: events.Dodged, viewer: Viewer) -> list[str]:
    exact = viewer.sees(event.who)
    parts = [rolls.summed(event.roll, exact)]
    if event.outcome:
        parts.append(escape(event.outcome))
    if exact:
        loss = rolls.equals(f"**{event.damage} LP**", _leaves_a_rest(event.attack, event.factor))
        parts.append(f"{event.attack} × {event.factor} {loss}")
    return parts


@line.register
def _defended(event: events.Defended, viewer: Viewer) -> str:
    opening = f"{named(event.who)} verteidigt sich {event.kind}"
    if not viewer.sees(event.who):  # the defence would give away its talents and the points lost
        return f"{opening} · {'getroffen' if event.damage else 'abgewehrt'}"
    defence, loss = _defence(event)
    return f"{opening}: {loss}\n{small(f'Verteidigung: {defence}')}"


def _defence(event: events.Defended) -> tuple[str, str]:
    """How it comes about, and what it leaves of the attack."""
    defence = rolls.summed(event.roll)
    if event.factor or event.terms or event.roll.total != event.defence:
        crossed = f" × {event.factor} (andere Art)" if event.factor else ""
        rounded = _leaves_a_rest(event.roll.total, event.factor)
        stopped = not event.defence and (event.terms or event.roll.total < 0)  # it may, at 0
        end = "→ 0" if stopped else rolls.equals(event.defence, rounded)
        defence += f", dann {event.roll.total}{crossed}{rolls.terms(event.terms)} {end}"
    result = "=" if event.attack >= event.defence else "→"
    return defence, f"{event.attack} − {event.defence} Verteidigung {result} **{event.damage} LP**"


@beat.register
def _parry(event: events.Dodged | events.Defended, viewer: Viewer) -> Parry:
    exact = viewer.sees(event.who)
    if isinstance(event, events.Dodged):
        roll, *rest = _dodge(event, viewer)
        sums = [f"Ausweichen: {roll}", *rest]
    elif exact:
        defence, left = _defence(event)
        sums = [f"Verteidigung {event.kind}: {defence}", left]
    else:
        sums = [f"Verteidigung {event.kind}"]
    loss = f"{event.damage} LP" if exact and event.damage else ""
    return Parry(event.who, event.damage > 0, loss, sums, event.attack, event.attack)


@line.register
def _bandaged(event: events.Bandaged, viewer: Viewer) -> str:
    patient = "die eigenen Wunden" if event.patient.id == event.who.id else named(event.patient)
    roll = rolls.summed(event.roll, viewer.sees(event.who))
    return (
        f"🩹 {named(event.who)} verbindet {patient}: {roll}\n"
        f"Der Verband heilt beim nächsten Schlaf bis zu {event.lp} LP."
    )


@line.register
def _healed(event: events.Healed, viewer: Viewer) -> str:
    patient = "sich" if event.patient.id == event.who.id else named(event.patient)
    gained = f" (+{event.lp} LP)" if viewer.sees(event.patient) else ""
    return f"✨ {named(event.who)} heilt {patient} vollständig{gained}."


@line.register
def _rested(event: events.Rested, viewer: Viewer) -> str:
    if event.dead:
        return f"{named(event.who)} ist tot; daran ändert Schlaf nichts."
    exact, sleeps = viewer.sees(event.who), f"💤 {named(event.who)} schläft"
    if event.bandage is not None:
        return f"{sleeps}, der Verband wirkt" + (f": +{event.lp} LP." if exact else ".")
    return sleeps + (f": +{event.lp} LP." if exact and event.lp else ".")


@line.register
def _raised(event: events.Raised, viewer: Viewer) -> str:
    if not viewer.sees(event.who):
        return f"{named(event.who)} steigert ein Talent."
    talent = escape(event.talent)
    unit = ("freien Punkt", "freie Punkte") if event.from_creation else _TALENT_POINTS
    bonus = event.after - event.before - 1
    free = f", mit {counted(bonus, 'Bonusstufe', 'Bonusstufen')}" if bonus else ""
    return (
        f"{named(event.who)} steigert {talent} {event.before} → **{talent} {event.after}**{free}. "
        f"Das kostet {counted(event.cost, *unit)}; übrig: {event.left}."
    )


@line.register
def _awarded(event: events.Awarded, viewer: Viewer) -> str:
    verb = "verliert" if event.points < 0 else "erhält"
    if not viewer.sees(event.who):
        return f"{named(event.who)} {verb} Talentpunkte."
    points = counted(abs(event.points), *_TALENT_POINTS)
    return f"{named(event.who)} {verb} {points} und hat jetzt {event.total}."
