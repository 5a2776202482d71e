"""Gegner that have come into a scene."""

from bot.features.foes import events
from bot.features.foes.actions.reasons import FoeReason
from bot.ui.crowds import all_named
from bot.ui.lines import line
from bot.ui.refusals import register
from bot.ui.text import bold, escape, small
from bot.ui.viewer import Viewer
from rules.forecast.sizing import DEADLY


@line.register
def _foes_added(event: events.FoesAdded, viewer: Viewer) -> str:
    foes = all_named(event.foes)
    if event.hidden:
        return f"Verborgen bis `/kampf aufdecken`: {foes}"
    return (
        f"Vorbereitet und bis `/kampf start` verborgen: {foes}"
        if event.prepared
        else f"Neu: {foes}"
    )


@line.register
def _measured(event: events.FoesMeasured, viewer: Viewer) -> str:
    fit, level = event.fit, bold(event.fit.difficulty)
    how = "" if fit.difficulty == DEADLY else " ohne Tote"
    chance = f"Die Gruppe gewinnt {_chance(fit.won)}{how}."
    if fit.is_too_much:
        lines = [
            f"⚠️ Schon einer ist zu viel für {level}. {chance}",
            small("Nimm ihn mit `/zurueck` heraus und wähl schwächere Gegner."),
        ]
    elif fit.is_too_few:
        lines = [
            f"⚠️ Auch {fit.count} sind zu wenige für {level}. {chance}",
            small("Mehr kommen nicht auf einmal. Hol stärkere Gegner dazu."),
        ]
    else:
        lines = [f"⚖️ Bemessen auf {level}. {chance}"]
    if fit.with_one_more is not None:
        lines.append(small(f"Mit einem mehr gelingt das {_chance(fit.with_one_more)}."))
    if event.with_others:
        lines.append(small("Die Gegner, die schon da waren, sind mitgerechnet."))
    return "\n".join(lines)


def _chance(share: float) -> str:
    """In steps of 5 %, since a few hundred fights tell no more."""
    rounded = 5 * round(20 * share)
    return {0: "so gut wie nie", 100: "so gut wie immer"}.get(rounded, f"zu etwa {rounded} %")


@line.register
def _points_rolled(event: events.PointsRolled, viewer: Viewer) -> str:
    points = " · ".join(f"{escape(who.name)}: {lp}" for who, lp in event.points)
    return f"🎲 Ausgewürfelte LP: {points}"


@line.register
def _number_kept(event: events.NumberKeptInName, viewer: Viewer) -> str:
    return small(
        f"„{escape(event.name)}“ ist ein einzelner Gegner. Mehrere mit eigenen Werten holst du "
        "mit `anzahl`."
    )


register(
    {
        FoeReason.COUNTED_TWICE: "„{name}“ und `anzahl:{count}` widersprechen sich. Lass eine der "
        "beiden Zahlen weg.",
        FoeReason.COUNTED_AND_MEASURED: "Mit `schwierigkeit` bestimme ich, wie viele kommen. Lass "
        "die Anzahl oder `schwierigkeit` weg.",
        FoeReason.NO_DICE: "Bei {name} gibt es nichts auszuwürfeln. Schreib die Punkte als Würfel, "
        "etwa `LP 2W6+4`, oder lass `auswuerfeln` weg.",
        FoeReason.LASTING_IS_ONE: "{name} ist ein dauerhafter Gegner und kommt allein, mit den "
        "eigenen Punkten. Lass `schwierigkeit` und `auswuerfeln` weg.",
        FoeReason.ONE_IS_TOO_MUCH: "Schon einer ist zu viel für „{difficulty}“: Das ginge nur zu "
        "etwa {won} % gut aus. Ich habe niemanden in den Kampf geholt. Wähl schwächere Gegner, "
        "oder nimm `/kampf gegner` ohne `schwierigkeit`.",
    }
)
