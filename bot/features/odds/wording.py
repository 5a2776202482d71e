"""Why there are no odds, or no forecast."""

from bot.ui.refusals import register
from bot.ui.text import plain
from rules.odds.reasons import OddsReason


def _does_not_fit(option: str, needs: str) -> str:
    return f"`{plain(option)}` gilt nur zusammen mit `{needs}`. Lass es weg."


register(
    {
        OddsReason.NOTHING_ASKED: "Wofür soll ich die Chance ausrechnen? Gib `ausdruck` an (etwa "
        "`2W6+3` oder `Klettern`), `ziel` für einen Angriff oder `armdruecken`.",
        OddsReason.TWO_QUESTIONS: "Ich rechne eins nach dem anderen. Gib nur eins an: `ausdruck`, "
        "`ziel` oder `armdruecken`.",
        OddsReason.OPTION_DOES_NOT_FIT: _does_not_fit,
        OddsReason.TOO_LARGE: "Das ist zu groß, um es genau auszurechnen. Nimm weniger oder "
        "kleinere Würfel, etwa `{smaller}`.",
        OddsReason.TOO_MANY_CASES: "Das hat zu viele Fälle, um es genau auszurechnen. Mit "
        "kleineren Würfeln und Werten geht es.",
        OddsReason.NO_PARTY: "Für eine Prognose fehlt die Gruppe: Keine Figur ist anwesend und "
        "kann kämpfen. Figuren entstehen mit `/figur neu`; in einen laufenden Kampf kommen sie mit "
        "`/kampf beitreten`.",
        OddsReason.NO_FOES: "Für eine Prognose fehlen Gegner, die kämpfen können. Füge welche mit "
        "`/kampf gegner` hinzu; das geht schon vor dem Start.",
    }
)
