"""Encounters: what happened to them, and why not."""

from bot.features.encounters.actions import EncounterReason
from bot.features.encounters.events import EncounterDeleted, EncounterSaved, LastingLeftOut
from bot.ui.lines import line
from bot.ui.refusals import register
from bot.ui.text import bold, listed, small
from bot.ui.viewer import Viewer


@line.register
def _saved(event: EncounterSaved, viewer: Viewer) -> str:
    verb = "ersetzt" if event.replaced else "gespeichert"
    hidden = f", davon {event.hidden} verborgen" if event.hidden else ""
    way = "`/begegnung holen` bringt sie zurück. Die Szene hier bleibt bis `/kampf ende` stehen."
    return f"Begegnung {bold(event.name)} {verb}: {event.foes} Gegner{hidden}.\n{small(way)}"


@line.register
def _deleted(event: EncounterDeleted, viewer: Viewer) -> str:
    return f"Begegnung {bold(event.name)} gelöscht."


@line.register
def _left_out(event: LastingLeftOut, viewer: Viewer) -> str:
    return f"Nicht geholt, weil tot oder schon im Kampf: {listed(map(bold, event.names))}"


register(
    {
        EncounterReason.NOTHING_TO_SAVE: "Hier steht kein Gegner, den ich speichern könnte. "
        "Bereite die Szene erst mit `/kampf gegner` vor.",
        EncounterReason.TOO_MANY: "Mehr als {limit} Begegnungen kannst du auf einem Server nicht "
        "haben. Schaff mit `/begegnung loeschen` Platz.",
        EncounterReason.UNKNOWN: "Eine Begegnung „{typed}“ kenne ich nicht.{near} Alle zeigt "
        "`/begegnung liste`; Gegner einer Art holst du mit `/kampf gegner`.",
        EncounterReason.NOT_YOURS: "Eine Begegnung „{typed}“ hast du nicht gespeichert.{near} "
        "Deine zeigt `/begegnung liste`.",
        EncounterReason.OTHER_GAME: "„{name}“ ist eine Begegnung für {game}. Hol sie an einem "
        "Tisch, der das spielt.",
        EncounterReason.UNPLAYABLE: "{name} passt nicht zu den Regeln dieses Tischs, deshalb habe "
        "ich niemanden geholt. {cause}",
        EncounterReason.COMES_AS_SAVED: "„{name}“ kommt so, wie du die Begegnung gespeichert hast. "
        "Lass `schwierigkeit` weg; wie schwer sie ist, zeigt danach `/kampf prognose`.",
    }
)
