"""Why something slow has no result."""

from bot.views.refusals import register
from bot.worker import WorkerReason

register(
    {
        WorkerReason.USER_HAS_ENOUGH: "Ich arbeite noch an deinen letzten Anfragen. Warte kurz auf "
        "die Antwort und versuch es dann noch einmal.",
        WorkerReason.LINE_IS_FULL: "Gerade warten zu viele Anfragen. Versuch es in einer Minute "
        "noch einmal.",
        WorkerReason.TOO_SLOW: "Das hat länger als {seconds:g} Sekunden gedauert, darum habe ich "
        "abgebrochen. Versuch es mit etwas Kleinerem.",
        WorkerReason.STOPPED: "Ich wurde dabei unterbrochen. Es hat sich nichts geändert; versuch "
        "es noch einmal.",
    }
)
