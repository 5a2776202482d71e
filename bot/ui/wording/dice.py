"""Why a roll is refused."""

from bot.ui.refusals import register
from rules.dice.limits import DiceReason
from rules.refusal import GameReason


def _unknown_difficulty(typed: str, near: str, names: str) -> str:
    return f"„{typed}“ ist kein Zielwert. Nimm {f'{names} oder ' if names else ''}eine Zahl."


register(
    {
        DiceReason.EMPTY: "Da steht nichts zum Würfeln. Schreib etwa `2W6+3` oder `Klettern`.",
        DiceReason.TOO_LONG: "Das ist zu lang. Kürze es auf höchstens {limit} Zeichen.",
        DiceReason.TOO_NESTED: "Das sind zu viele Klammern ineinander. Nimm höchstens {limit}.",
        DiceReason.TOO_MANY_DICE: "Das sind zu viele Würfel. Ein Befehl wirft höchstens {limit}, "
        "Wiederholungen und explodierende Würfel mitgezählt.",
        DiceReason.NO_DICE: "Mit 0 Würfeln lässt sich nicht würfeln. Nimm mindestens einen: `1W6`.",
        DiceReason.SIDES: "Diesen Würfel gibt es nicht. Ein Würfel hat 1 bis {limit} Seiten.",
        DiceReason.NUMBER_TOO_LONG: "Eine Zahl ist zu groß. Sie darf höchstens {limit} Stellen "
        "haben.",
        DiceReason.TOTAL_TOO_LONG: "Das Ergebnis hat über {limit} Stellen. Nimm kleinere Zahlen.",
        DiceReason.LEFTOVER: "Ab Zeichen {position} verstehe ich das nicht: „{rest}“. Eine "
        "Beschriftung gehört hinter ein `#` oder in `grund`, etwa `2W6+3 # Schwert`.",
        DiceReason.UNFINISHED: "„{text}“ hört mittendrin auf. Fehlt eine Zahl oder eine Klammer?",
        DiceReason.BARE_DROP: "`d{amount}` ist nicht eindeutig. Schreib `dl{amount}`, um die "
        "niedrigsten Würfel zu streichen, oder `dh{amount}` für die höchsten.",
        DiceReason.MODIFIER_TWICE: "„{modifier}“ steht zweimal hinter den Würfeln. Streich eins.",
        DiceReason.KEEPS_TOO_MANY: "„{modifier}“ passt nicht zur Zahl der Würfel ({count}). Es "
        "muss mindestens einer übrig bleiben, wie in `4W6kh3`.",
        DiceReason.NO_SUCH_FACE: "Ein W{sides} hat keine {face}. Nimm eine Zahl von 1 bis {sides}.",
        DiceReason.ENDLESS: "Ein W1 würde endlos explodieren. Lass das `!` weg.",
        DiceReason.DIVISION_BY_ZERO: "Da wird durch 0 geteilt. Ändere den Teiler.",
        DiceReason.DICE_IN_TARGET: "Hinter dem Vergleich dürfen keine Würfel stehen. Schreib dort "
        "eine Zahl: `1W20+5>=20`.",
        DiceReason.UNKNOWN_NAME: "Den Wert „{typed}“ kenne ich hier nicht.{near} Die Werte einer "
        "Figur zeigt `/figur zeigen`; eine Beschriftung gehört hinter ein `#`.",
        DiceReason.NOT_A_FORMULA: "„{text}“ geht hier nicht: Schreib den Ausdruck ohne Vergleich, "
        "`#` und `!`, etwa `1W6+2`.",
        DiceReason.MACRO_LOOP: "Das Makro „{name}“ ruft sich selbst auf. Ändere es mit "
        "`/makro speichern`.",
        DiceReason.UNREADABLE_FACES: "„{text}“ sind keine Augenzahlen. Schreib sie mit Leerzeichen "
        "in der Reihenfolge des Wurfs, etwa `13 4`.",
        DiceReason.SEVERAL_ROLLS: "„{text}“ sind mehrere Würfe, und hier geht nur einer. Nimm "
        "einen davon, oder würfle alle mit `/wurf`, ohne etwas dazuzurechnen.",
        DiceReason.TOO_MANY_ROLLS: "Das sind zu viele Würfe. Ein Befehl macht höchstens {limit}, "
        "`anzahl` mitgezählt.",
        DiceReason.ONE_TARGET_FOR_SEVERAL: "Für welchen der Würfe gilt `gegen`? Schreib den "
        "Zielwert hinter diesen Wurf: `1W20+9>=20; 1W6+2`.",
        GameReason.UNKNOWN_DIFFICULTY: _unknown_difficulty,
        GameReason.NOT_ON_THE_SHEET: "{name} hat keinen Wert „{typed}“.{near} Würfeln kannst du "
        "auf: {names}. Was fehlt, trägst du mit `/figur setzen` ein.",
        GameReason.TWO_TARGETS: "Der Wurf hat zwei Zielwerte. Gib nur einen an: im Ausdruck oder "
        "bei `gegen`.",
        GameReason.NEEDS_FIGURE: "Für „{typed}“ brauche ich eine Figur mit diesem Wert. Leg eine "
        "mit `/figur neu` an, oder würfle ohne: `2W6+3`, `EW+12`, `PW 65`. Eine Beschriftung "
        "gehört hinter ein `#`.",
    }
)
