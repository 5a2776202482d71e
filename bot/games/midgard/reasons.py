"""Why Midgard refuses something."""

from bot.ui.refusals import register
from rules.midgard.reasons import MidgardReason

register(
    {
        MidgardReason.NEEDS_LP_AND_AP: "Midgard braucht LP und AP. Es fehlt: {missing}. Schreib "
        "etwa `LP 14, AP 20`.",
        MidgardReason.COMMA_MISSING: "In „{entry}“ fehlt wohl ein Komma oder eine Zahl vor {word}. "
        "Jeder Eintrag braucht seinen eigenen Namen und Wert.",
        MidgardReason.NUMBER_MISSING: "Bei „{entry}“ fehlt der Wert. Schreib eine Zahl hinter "
        "{name} oder lass den Eintrag weg.",
        MidgardReason.RESERVED_NAME: "„{entry}“ geht nicht, denn {name} bedeutet schon etwas. Nimm "
        "einen anderen Namen; Beispiele zeigt `/hilfe thema:werte`.",
        MidgardReason.UNKNOWN_BASE: "Die Waffe „{typed}“ kennt das Regelwerk nicht.{near} Ohne die "
        "eckigen Klammern genügt der Schaden: `Name +10 (1W6+2)`.",
        MidgardReason.UNLISTED_WEAPON: "Die Waffe „{typed}“ kennt das Regelwerk nicht.{near} "
        "Berichtige den Namen oder trag ihren Schaden ein.",
        MidgardReason.UNKNOWN_GUARD: "Die Abwehrwaffe „{typed}“ kennt das Regelwerk nicht.{near} "
        "Wähle eine aus dem Menü.",
        MidgardReason.NO_DEFENCE_WEAPON: "„{entry}“ hat zwei Zahlen, aber mit {name} kann man "
        "nicht abwehren. Gib nur den Angriffswert an.",
        MidgardReason.DAMAGE_MISSING: "Für „{entry}“ kennt das Regelwerk keinen Schaden. Schreib "
        "ihn in Klammern dahinter, etwa `(1W6+1)`.",
        MidgardReason.TOO_MANY_DAMAGE_DICE: "„{entry}“ hat zu viele Würfel. Nimm höchstens "
        "{limit}.",
        MidgardReason.UNREADABLE_SPELL: "Den Zauber „{entry}“ verstehe ich nicht. Schreib ihn wie "
        "`Zauber Feuerkugel (2 AP, 4W6, Abwehr)`, `Zauber Schlaf (1 AP, schlafend 8 h)` oder "
        "`Zauber Heilen (3 AP, heilt 1W6)`. Für einen aus dem Zauberbuch genügt der Name.",
        MidgardReason.SPELL_TOO_LONG: "Die Angaben zu {name} haben mehr als {limit} Zeichen. Fass "
        "sie kürzer.",
        MidgardReason.SHEET_FULL: "Ausgeschrieben hätten die Werte mehr als {limit} Zeichen. Lass "
        "etwas weg oder schaff mit `/figur entfernen` Platz.",
        MidgardReason.NOT_DYING: "Einen Todeswurf hat nur, wer unter 0 LP liegt. Lass ihn weg.",
        MidgardReason.STAYS_DEAD: "{name} ist tot und bekommt keine LP zurück. Die Spielleitung "
        "kann `lebendig` dazuschreiben.",
        MidgardReason.LOST_FROM_RULES: "„{lost}“ gäbe es so nicht mehr. Streich es erst bei {name} "
        "mit `/figur entfernen`, oder lass es im Regelwerk stehen.",
        MidgardReason.NO_WEAPON: "{name} hat keinen Angriff. Trag einen mit `/figur setzen` ein, "
        "etwa `Dolch +8`. Was keine bekannte Waffe ist, braucht seinen Schaden: `Biss +7 (1W6)`.",
        MidgardReason.UNKNOWN_WEAPON: "{name} hat keine Waffe „{typed}“.{near} Neue Waffen trägst "
        "du mit `/figur setzen` ein.",
        MidgardReason.ONLY_DEFENDS: "{weapon} hat keinen Angriffswert. Wähle eine andere Waffe, "
        "oder trag Angriff und Abwehr ein, etwa `Parierdolch +8/+2`.",
        MidgardReason.NEEDS_BOTH_HANDS: "{weapon} braucht beide Hände. Lass die zweite Hand frei "
        "oder wähle eine einhändige Waffe.",
        MidgardReason.UNKNOWN_SITUATION: "Die Lage „{typed}“ gibt es nicht.{near} Zur Wahl stehen: "
        "{known}. Alles andere geht mit `mod`.",
        MidgardReason.CONCENTRATING: "{name} wehrt konzentriert ab und kann in diesem Zug weder "
        "angreifen noch zaubern. Beende ihn mit „Weiter“ oder `/kampf weiter`.",
        MidgardReason.PW_HAS_ITS_TARGET: "Ein PW geht gegen den Wert selbst und hat kein weiteres "
        "Ziel. Lass es weg und rechne Zuschläge ein, etwa `St-20`.",
        MidgardReason.PW_NEEDS_A_VALUE: "Ein PW braucht einen Wert. Schreib etwa `PW 65` oder "
        "`St`.",
        MidgardReason.EW_AND_PW: "Ein Wurf ist entweder ein EW oder ein PW. Streich eins von "
        "beiden.",
        MidgardReason.NO_ZAUBERN: "{name} hat keinen Wert in Zaubern. Trag ihn mit `/figur setzen` "
        "ein, etwa `Zaubern +12`.",
        MidgardReason.UNKNOWN_SPELL: "{name} kennt den Zauber „{typed}“ nicht.{near} Neue trägst "
        "du mit `/figur setzen` ein, etwa `Zauber Schlaf (1 AP, Resistenz)`.",
        MidgardReason.TOO_FEW_AP: "{spell} kostet {cost} AP, {name} hat nur {ap}. Wähle einen "
        "anderen Zauber; neue AP bringt der Schlaf.",
        MidgardReason.ALREADY_TREATED: "Bei {name} wurde Erste Hilfe schon versucht. Ein neuer "
        "Versuch geht erst nach dem nächsten Verlust von LP; bis dahin hilft `/schlafen`.",
        MidgardReason.ONLY_ATHLETICS: "„{typed}“ lässt sich in Midgard nicht so steigern, nur "
        "Athletik. Andere Werte änderst du mit `/figur setzen`.",
    }
)
