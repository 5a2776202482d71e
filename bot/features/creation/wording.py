"""Why a figure in the making cannot go on."""

from bot.features.creation.actions.drafts import DraftReason
from bot.ui.interview import InterviewReason
from bot.ui.refusals import register

register(
    {
        DraftReason.GONE: "Diese Figur ist schon fertig, oder ihr Entwurf ist abgelaufen. Deine "
        "Figuren zeigt `/figur liste`; eine neue beginnst du mit `/figur neu`.",
        DraftReason.RULES_CHANGED: "Die Regeln haben sich inzwischen geändert. Sieh dir die Figur "
        "noch einmal an.",
        InterviewReason.NOT_A_NUMBER: "Bei „{question}“ steht „{typed}“. Trag dort nur eine Zahl "
        "ein.",
        InterviewReason.MISSING: "Bei „{question}“ steht noch nichts. Wähle den Eintrag im Menü "
        "noch einmal und ergänze ihn.",
    }
)
