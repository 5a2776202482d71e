"""The events that every game shares."""

from bot.views import rolls, vitals
from bot.views.lines import line
from bot.views.text import bold, counted, escape, named, small
from bot.views.viewer import Viewer
from rules import events, harm
from rules.dice.results import Roll
from rules.figure import Who


def _listed(who: Who) -> str:
    return escape(who.name) + (" (verborgen)" if who.hidden else "")


@line.register
def _status(event: events.Status, viewer: Viewer) -> str:
    return f"{named(event.who)}: {vitals.state(event.vitals, viewer.sees(event.who))}"


@line.register
def _fight_started(event: events.FightStarted, viewer: Viewer) -> str:
    return "⚔️ **Der Kampf beginnt**" + (f": {escape(event.name)}" if event.name else "")


@line.register
def _round_started(event: events.RoundStarted, viewer: Viewer) -> str:
    return f"**Runde {event.number}**"


@line.register
def _initiative_rolled(event: events.InitiativeRolled, viewer: Viewer) -> str:
    roll = rolls.summed(rolls.tidied(event.roll), viewer.sees(event.who))
    return small(f"Initiative {_listed(event.who)}: {roll}")


@line.register
def _initiative_set(event: events.InitiativeSet, viewer: Viewer) -> str:
    return f"{named(event.who)} hat jetzt Initiative {event.value}."


@line.register
def _turn_started(event: events.TurnStarted, viewer: Viewer) -> str:
    return f"▶ {named(event.who)} ist am Zug."


@line.register
def _nobody_can_act(event: events.NobodyCanAct, viewer: Viewer) -> str:
    return (
        "Niemand kann handeln. Figuren kommen mit `/kampf beitreten` dazu, Gegner mit "
        "`/kampf gegner`; `/kampf ende` beendet den Kampf."
    )


@line.register
def _joined(event: events.Joined, viewer: Viewer) -> str:
    return f"{named(event.who)} kommt in den Kampf."


@line.register
def _left(event: events.Left, viewer: Viewer) -> str:
    return f"{named(event.who)} verlässt den Kampf."


@line.register
def _revealed(event: events.Revealed, viewer: Viewer) -> str:
    return f"{named(event.who)} taucht auf!"


@line.register
def _fight_ended(event: events.FightEnded, viewer: Viewer) -> str:
    name = f" ({escape(event.name)})" if event.name else ""
    text = f"🏁 **Der Kampf ist zu Ende**{name}, nach {counted(event.rounds, 'Runde', 'Runden')}."
    if not event.dropped_attacks:
        return text
    dropped = counted(
        event.dropped_attacks, "offener Angriff verfällt", "offene Angriffe verfallen"
    )
    return f"{text} {dropped}."


@line.register
def _survived(event: events.Survived, viewer: Viewer) -> str:
    exact = viewer.sees(event.who)
    lost = f" · {event.lp_lost} LP verloren" if exact and event.lp_lost else ""
    return f"{named(event.who)}: {vitals.state(event.vitals, exact)}{lost}"


@line.register
def _declined(event: events.Declined, viewer: Viewer) -> str:
    return f"{named(event.who)} lehnt ab. Es geschieht nichts."


@line.register
def _effect_set(event: events.EffectSet, viewer: Viewer) -> str:
    effect = vitals.effect(event.effect, viewer.sees(event.who))
    return f"Neuer Effekt auf {named(event.who)}: {effect}"


@line.register
def _effect_ended(event: events.EffectEnded, viewer: Viewer) -> str:
    return f"Der Effekt {bold(event.name)} auf {named(event.who)} endet."


@line.register
def _suffered(event: events.Suffered, viewer: Viewer) -> str:
    cause = f" ({escape(event.cause)})" if event.cause else ""
    if not viewer.sees(event.who):
        return f"{named(event.who)} {_roughly(event)}{cause}."
    pools = (event.lp, event.lp_lost, "LP"), (event.ap, event.ap_lost, "AP")
    changes = [_change(roll, lost, unit) for roll, lost, unit in pools if roll or lost]
    if len(changes) == 2 and changes[0][0] == changes[1][0]:
        changes[1] = changes[1][1:]  # the same verb
    return f"{named(event.who)} {' und '.join(' '.join(words) for words in changes)}{cause}."


def _roughly(event: events.Suffered) -> str:
    losses = harm.loss(event.lp), harm.loss(event.ap)
    if max(losses) > 0:
        return "nimmt Schaden"
    return "erholt sich" if min(*losses, event.lp_lost) < 0 else "bleibt unverändert"


def _change(roll: Roll | None, lost: int, unit: str) -> list[str]:
    gains = lost < 0 if lost or roll is None else harm.gives_back(roll)
    words = ["erhält" if gains else "verliert", f"{abs(lost)} {unit}"]
    if roll and not lost and roll.total != harm.loss(roll):
        words.append(f"({rolls.summed(roll)}, also 0)")
    elif roll and roll.total != lost:
        words.append(f"(statt {rolls.summed(roll) if roll.pools else abs(roll.total)})")
    elif roll and roll.pools:
        words.append(f"({rolls.worked(roll)})")
    return words
