"""Why a tap on a card of `/losspielen` did nothing."""

from bot.features.start.actions import StartReason
from bot.ui.refusals import register

register(
    {
        StartReason.TABLE_EXISTS: "Hier steht schon ein Tisch: {preset}. Mit `/losspielen` geht es "
        "daran weiter; wechseln kann die Spielleitung mit `/tisch einrichten`.",
        StartReason.OTHER_TABLE: "Diese Karte gehört zu einem Tisch, den es nicht mehr gibt. Eine "
        "neue bringt `/losspielen`.",
        StartReason.NO_PARTY: "Noch ist keine Figur bereit. Erst nimmt jemand eine; zum "
        "Ausprobieren kannst du das auch selbst. Wer am Tisch sitzt, zeigt `/tisch zeigen`.",
        StartReason.HAS_A_FIGURE: "Du spielst schon {name}. Für eine andere Figur tippst du auf "
        "deren Namen; wie es weitergeht, sagt `/hilfe`.",
        StartReason.ASKS_ALREADY: "{name} wartet schon auf einen Platz. Bitte die Spielleitung, "
        "deine Figur zuzulassen.",
        StartReason.FIGURE_UNFIT: "{name} passt nicht zu den Regeln dieses Tischs. {cause}\n"
        "Eine passende Figur baust du mit `/figur neu`.",
        StartReason.NO_FILE: "Es ist keine Datei angekommen. Versuch es mit `/figur import`.",
        StartReason.TOO_STRONG: "Bei „{name}“ ist schon ein Gegner zu viel für „{difficulty}“. "
        "Wähl eine andere Begegnung, oder lass die Gruppe erst `/schlafen`.",
        StartReason.NOTHING_PREPARED: "Hier sind keine Gegner vorbereitet. Hol sie mit "
        "`/kampf gegner` oder `/begegnung holen`.",
    }
)
