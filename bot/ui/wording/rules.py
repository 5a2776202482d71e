"""Why the rules refuse a name, a stat block or a move."""

import re

from bot.ui.refusals import register
from rules.consequence_notation import ConsequenceReason
from rules.refusal import GameReason


def _not_your_turn(name: str, acting: str) -> str:
    now = (
        f"Gerade ist {acting} dran."
        if acting
        else "Die Spielleitung macht mit `/kampf weiter` weiter."
    )
    return f"{name} ist nicht am Zug. {now}"


def _unreadable(entry: str) -> str:
    advice = "Schreib Name und Zahl, und trenne die Einträge mit Kommas."
    if re.search(r"(?i)\d ?[wd]\d", entry) and "(" not in entry:
        advice = "Würfel gehören in Klammern hinter den Wert: `Biss +7 (1W6)`."
    return f"Den Eintrag „{entry}“ verstehe ich nicht. {advice} Mehr zeigt `/hilfe thema:werte`."


def _barred(name: str, effect: str, bar: str) -> str:
    what = {"attack": "angreifen", "casting": "zaubern"}.get(bar, "handeln")
    return (
        f"{name} kann gerade nicht {what} ({effect}). Die Spielleitung kann das mit "
        "`/effekt entfernen` beenden."
    )


register(
    {
        ConsequenceReason.UNREADABLE_CONSEQUENCE: "Die Folge „{entry}“ verstehe ich nicht. Schreib "
        "sie wie `2W6`, `1W6 AP`, `heilt 1W6`, `schlafend 8 h`, `Angriff +1 10 min` oder "
        "`SL: flieht`.",
        ConsequenceReason.UNKNOWN_CONDITION: "Den Zustand „{typed}“ gibt es hier nicht.{near} Es "
        "gibt: {names}. Eigene legt `/regeln setzen` unter `effekte` an.",
        ConsequenceReason.UNREADABLE_CONDITION: "„{text}“ verstehe ich nicht. Zähl mit Kommas auf, "
        "was der Zustand bewirkt, jedes höchstens einmal: `kein Zug`, `kein Angriff`, "
        "`keine Abwehr`, `kein Zaubern`, `Angriff -4`, `Abwehr -4`, `Würfe -4`, `Rüstung +2`, "
        "`Angreifer +4`, `1W6 je Runde`, `nur im Nahkampf`, `endet bei Schaden`, "
        "`bis zum Aufstehen`.",
        ConsequenceReason.UNREADABLE_DURATION: "Die Dauer „{text}“ verstehe ich nicht. Schreib "
        "eine ganze Zahl ab 1 und eine Einheit: `3 Runden`, `90 min`, `8 h` oder `1W6 Tage`.",
        ConsequenceReason.TOO_MANY_CONSEQUENCES: "Mehr als {limit} Folgen auf einmal gehen nicht. "
        "Streich einige.",
        ConsequenceReason.CONSEQUENCE_TOO_LONG: "Die Folge ist zu lang. Kürze sie auf höchstens "
        "{limit} Zeichen.",
        GameReason.IS_BARRED: _barred,
        GameReason.AMBIGUOUS_NAME: "„{typed}“ passt auf mehrere Namen.{near}",
        GameReason.EMPTY_NAME: "Der Name ist leer. Gib einen mit Buchstaben oder Ziffern an.",
        GameReason.NAME_TOO_LONG: "Der Name hat {length} Zeichen. Kürze ihn auf höchstens {limit}.",
        GameReason.BLOCK_TOO_LONG: "Die Werte sind zu lang. Kürze sie auf höchstens {limit} "
        "Zeichen.",
        GameReason.EMPTY_BLOCK: "Da stehen keine Werte. Trag welche ein, etwa `LP 14, AP 20`.",
        GameReason.UNREADABLE_ENTRY: _unreadable,
        GameReason.ENTRY_TWICE: "{name} steht zweimal da, zuletzt als „{entry}“. Streich einen "
        "Eintrag.",
        GameReason.ENTRY_OUT_OF_RANGE: "„{entry}“ geht nicht. Nimm eine Zahl von {lowest} bis "
        "{highest}.",
        GameReason.ABOVE_MAXIMUM: "„{entry}“ liegt über dem Höchstwert. Um auch ihn zu ändern, "
        "schreib „{name} {value}/{value}“.",
        GameReason.BAD_DAMAGE: "Den Schaden in „{entry}“ verstehe ich nicht. Schreib ihn wie "
        "`(1W6+2)`.",
        GameReason.ENTRY_IS_THE_GMS: "„{entry}“ darf nur die Spielleitung setzen. Bitte sie darum.",
        GameReason.UNKNOWN_VALUE: "Den Wert „{typed}“ gibt es hier nicht.{near} Alle Werte zeigt "
        "`/figur zeigen`.",
        GameReason.VALUE_IS_NEEDED: "Auf „{name}“ kann die Figur nicht verzichten. Ändern kannst "
        "du den Wert mit `/figur setzen`.",
        GameReason.NOT_IN_THIS_GAME: "„{feature}“ gibt es im Regelwerk {game} nicht. Was hier "
        "geht, zeigt `/hilfe thema:spiel`.",
        GameReason.IS_DEAD: "{name} ist tot. Die Spielleitung kann das mit `/zurueck` oder "
        "`/figur setzen werte:lebendig` ändern.",
        GameReason.CANNOT_ACT: "{name} ist kampfunfähig und kann erst nach einer Heilung wieder "
        "handeln.",
        GameReason.IS_UNHURT: "{name} ist unverletzt. Wähle eine verletzte Figur.",
        GameReason.OWN_TARGET: "{name} kann nicht gegen sich selbst antreten. Wähle ein anderes "
        "Ziel.",
        GameReason.TARGET_HIDDEN: "{name} ist noch verborgen. Nimm erst `/kampf aufdecken`.",
        GameReason.NOT_YOUR_TURN: _not_your_turn,
        GameReason.NO_ACTION_LEFT: "{name} hat in diesem Zug schon gehandelt. Beende ihn mit "
        "„Weiter“ oder `/kampf weiter`.",
        GameReason.ANSWER_NOT_POSSIBLE: "Mit „{answer}“ kann {name} auf diesen Angriff nicht "
        "antworten. Möglich: {possible}.",
        GameReason.ATTACK_IS_OPEN: "Ein Angriff auf {name} ist noch offen. Er braucht erst eine "
        "Antwort, per Knopf oder mit `/abwehr`; die Spielleitung kann sie auch geben.",
        GameReason.TOO_MANY_OPEN_ATTACKS: "Hier sind schon {limit} Angriffe offen. Beantwortet "
        "erst einige mit `/abwehr`.",
        GameReason.NO_FIGHT: "Hier läuft kein Kampf. Die Spielleitung beginnt einen mit "
        "`/kampf start`.",
        GameReason.NOT_IN_THE_FIGHT: "{name} kämpft hier nicht mit. Das ändert `/kampf beitreten`.",
        GameReason.ALREADY_IN_THE_FIGHT: "{name} kämpft schon mit. Den Stand zeigt "
        "`/kampf status`.",
        GameReason.FIGHT_IS_FULL: "Mehr als {limit} Figuren passen nicht in einen Kampf. Die "
        "Spielleitung schafft mit `/kampf entfernen` Platz.",
        GameReason.UNKNOWN_EFFECT: "Auf {name} liegt kein Effekt „{typed}“.{near} Alle Effekte "
        "zeigt `/figur zeigen`.",
        GameReason.EFFECT_IS_THE_GAMES: "Auf {name} liegt schon „{effect}“, und das lässt sich "
        "nicht ersetzen. Nimm einen anderen Namen, oder beende es mit `/effekt entfernen`.",
        GameReason.HEALS_ONLY_IN_A_FIGHT: "So heilen kannst du nur im Kampf. Jetzt hilft "
        "`/verband`.",
        GameReason.TOO_MANY_EFFECTS: "Auf {name} liegen schon {limit} Effekte. Nimm erst einen mit "
        "`/effekt entfernen` weg.",
        GameReason.TOO_TIRED_TO_WRESTLE: "{name} ist zu erschöpft zum Armdrücken und braucht erst "
        "Schlaf oder Heilung.",
    }
)
