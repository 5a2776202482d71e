"""Why FFW refuses something."""

from bot.ui.refusals import register
from bot.ui.text import counted
from rules.ffw.reasons import FfwReason


def _too_few_talent_points(name: str, talent: str, cost: int, points: int) -> str:
    return (
        f"Die nächste Stufe in {talent} kostet {counted(cost, 'Talentpunkt', 'Talentpunkte')}, "
        f"{name} hat {points}. Neue vergibt die Spielleitung mit `/punkte`."
    )


def _healing_used(name: str, limit: str) -> str:
    if limit == "0":
        return "An diesem Tisch wird im Kampf nicht geheilt. Danach hilft `/verband`."
    return (
        f"{name} hat in diesem Kampf schon geheilt, und das geht nur {limit}× je Kampf. "
        "Danach hilft `/verband`."
    )


def _too_many_patients(name: str, talent: str, limit: str) -> str:
    figures = "eine Figur" if limit == "1" else f"{limit} Figuren"
    return f"Mit {talent} kann {name} nur {figures} heilen. Nenne weniger Ziele."


register(
    {
        FfwReason.UNKNOWN_ENTRY: "„{entry}“ ist kein FFW-Wert.{near} Es gibt {names}, dazu LP, "
        "Talentpunkte, `Rasse: …` und `Spezialisierung: …`.",
        FfwReason.UNKNOWN_TALENT: "„{typed}“ ist kein Talent.{near} Es gibt {names}.",
        FfwReason.UNKNOWN_SPECIALISATION: "„{typed}“ ist keine Spezialisierung.{near} Es gibt "
        "{names}.",
        FfwReason.UNKNOWN_KIND: "„{typed}“ ist keine Angriffsart. Nimm physisch oder magisch.",
        FfwReason.GIVEN_TWICE: "Du hast „{first}“ gewählt, in den Werten steht aber „{second}“. "
        "Lass eins von beiden weg.",
        FfwReason.NEEDS_SPECIALISATION: "Wähle zuerst eine Spezialisierung: {names}.",
        FfwReason.ABOVE_CAP: "Als {specialisation} beginnst du mit höchstens {talent} {cap}. Leg "
        "die Punkte auf ein anderes Talent.",
        FfwReason.BELOW_START: "Als {specialisation} beginnst du mit mindestens {talent} {start}. "
        "Erhöhe den Wert oder lass ihn weg.",
        FfwReason.TOO_MANY_POINTS: "Diese Werte brauchen {spent} freie Punkte, eine neue Figur hat "
        "aber nur {limit}. Senke die Talente um zusammen {excess}.",
        FfwReason.NO_POINTS_LEFT: "Alle freien Punkte sind verteilt. Später geht es mit "
        "Talentpunkten und `/steigern` weiter.",
        FfwReason.STARTING_LP: "Eine neue Figur beginnt lebendig und mit LP {lp}. Lass die LP weg; "
        "andere kann die Spielleitung setzen.",
        FfwReason.STARTING_TALENT_POINTS: "Eine neue Figur hat noch keine Talentpunkte. Lass sie "
        "weg; die Spielleitung vergibt sie mit `/punkte`.",
        FfwReason.TOO_FEW_TALENT_POINTS: _too_few_talent_points,
        FfwReason.FREE_POINTS_CAPPED: "Mit freien Punkten geht {talent} nur bis {cap}. Sie passen "
        "noch auf: {names}. Für mehr braucht es Talentpunkte; die vergibt die Spielleitung mit "
        "`/punkte`.",
        FfwReason.AT_THE_TOP: "{talent} steht schon auf {limit}, höher geht es nicht. Steigere ein "
        "anderes Talent.",
        FfwReason.NOT_A_HEALER: "Im Kampf heilt nur, wer die Spezialisierung {healer} hat, und "
        "{name} hat eine andere. Nach dem Kampf hilft `/verband`.",
        FfwReason.HEALING_USED: _healing_used,
        FfwReason.TOO_MANY_PATIENTS: _too_many_patients,
        FfwReason.ALREADY_BANDAGED: "{name} trägt schon einen Verband. Ein neuer geht erst nach "
        "dem `/schlafen`.",
        FfwReason.TALENT_DROPPED: "{name} hat das Talent {talent}, für das im Regelwerk kein Platz "
        "ist. Ein Talent lässt sich umbenennen, aber nicht streichen, solange eine Figur es hat.",
        FfwReason.SPECIALISATION_DROPPED: "{name} hat die Spezialisierung {specialisation}, und im "
        "Regelwerk gibt es keine mit diesem Namen oder Primärtalent. Trag eine ein, oder gib der "
        "Figur vorher eine andere.",
        FfwReason.BAD_TALENT_NAME: "„{name}“ geht nicht als Talent. Nimm nur Buchstaben und "
        "Leerzeichen, und kein Wort, das schon etwas bedeutet, wie LP, EW oder Rasse.",
        FfwReason.BAD_SPECIALISATION: "„{text}“ verstehe ich nicht. Nenne das Primärtalent, etwa "
        "`Stärke`, oder zuerst dieses und dann weitere Startwerte: `Stärke 5, Konstitution 3`.",
        FfwReason.START_ABOVE_CAP: "{name} begänne mit {talent} {start} schon über dieser Grenze. "
        "Hebe die Grenze an oder senke den Startwert.",
        FfwReason.BAD_FACTOR: "„{text}“ ist kein Faktor. Schreib eine ganze Zahl oder einen Bruch "
        "wie `3/4`, in einer Stufe etwa `8-11: 1/2 halb getroffen`.",
        FfwReason.BAD_PATIENT_COUNT: "In „{band}“ muss hinter dem Doppelpunkt eine Zahl von 1 bis "
        "{limit} stehen.",
    }
)
