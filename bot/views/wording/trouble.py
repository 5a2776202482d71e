"""What is no fault of the input."""

from bot.actions.reasons import TroubleReason
from bot.views.refusals import register

register(
    {
        TroubleReason.FLOOD: "Das waren mehr als {limit} Befehle in {seconds} Sekunden. Warte "
        "kurz, dann geht es weiter.",
        TroubleReason.DATABASE: "Ich komme gerade nicht an meine Datenbank; geändert wurde nichts. "
        "Versuch es gleich noch einmal. Bleibt es so, muss nachsehen, wer den Bot betreibt.",
        TroubleReason.UNEXPECTED: "Da ist bei mir etwas schiefgegangen. Prüf den Stand mit "
        "`/kampf status` oder `/figur zeigen`. Wer den Bot betreibt, findet den Fehler im Log.",
        TroubleReason.STOPPING: "Ich werde gerade beendet oder neu gestartet; geändert wurde "
        "nichts. Versuch es gleich noch einmal.",
        TroubleReason.TOO_SLOW: "Ich war zu langsam, um das Formular zu öffnen. Versuch es noch "
        "einmal.",
    }
)
