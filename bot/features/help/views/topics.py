"""The pages of `/hilfe`, each short enough for a phone."""

from dataclasses import dataclass
from functools import cache

from bot.features.housekeeping.actions import GRACE_DAYS
from bot.ui.game_view import GameView, game_views, preset_titles
from bot.ui.text import listed

FIRST = "start"


@dataclass(frozen=True)
class Topic:
    title: str
    text: str


_START = """\
1. Die Spielleitung richtet mit `/tisch einrichten` den Tisch ein.
2. Alle anderen legen mit `/figur neu` ihre Figur an.
3. Die Spielleitung holt mit `/kampf gegner` Gegner dazu und beginnt mit `/kampf start`.
4. Wer am Zug ist, greift per Knopf an. Das Ziel antwortet per Knopf, dann folgt „Weiter“.
5. Nach dem Kampf: erst `/verband`, dann `/schlafen`.
Fehler nimmt die Spielleitung mit `/zurueck` zurück. Wenn du nicht weiterweißt: `/hilfe`."""

_DICE = """\
`/wurf ausdruck:2W6+3` würfelt. Der Name eines Werts deiner Figur macht daraus eine Probe.
`4W6kh3` behält die 3 höchsten, `kl1` den niedrigsten; `dl1` und `dh1` streichen einen.
`1W6!` explodiert, `2W6r1` würfelt Einsen einmal neu, `6W6e5` zählt Erfolge ab 5.
`1W20+4>=15` vergleicht die Summe, ebenso die Option `gegen`.
`1W20+9; 1W6+2` macht zwei Würfe auf einmal.
`sicht:ich` würfelt verdeckt, `sicht:blind` nur für die Augen der Spielleitung.
Echte Würfel trägst du bei `wuerfel` ein, auch bei Angriff und Abwehr.
Was du oft brauchst, merkt sich `/makro speichern`."""

_FIGURE = """\
`/figur neu` führt dich zu einer Figur, `/figur import` liest sie aus einer Datei.
`/figur zeigen` zeigt die Werte, `/figur setzen` ändert sie, `/figur entfernen` streicht einen.
Deine Figur behält ihre Wunden von Kampf zu Kampf.
Hast du mehrere, zeigt `/figur liste` alle. `/figur waehlen` wechselt, und mit `als` handelt \
einmalig eine andere.
Fehlst du einen Abend: `/tisch platz status:abwesend`.
`/figur export` sichert sie als Datei, `/figur loeschen` löscht sie."""

_VALUES = """\
Schreib Name und Zahl, und trenne die Einträge mit Kommas.
{examples}
So gibst du sie bei `/figur neu` und `/kampf gegner` als `werte` an.
`/figur setzen` ändert nur, was du nennst: `LP 9` setzt den Stand, `LP 9/14` auch den Höchstwert."""

_FIGHT = """\
**Am Zug:** Greif per Knopf an, oder mit `/angriff` und seinen Optionen. Kann deine Figur \
zaubern, heilen oder die Waffe wechseln, gibt es auch dafür einen Knopf. „Weiter“ oder \
`/kampf weiter` beendet deinen Zug.
**Angegriffen:** Antworte per Knopf oder mit `/abwehr`. Ich rechne alles aus und ziehe es ab.
**Stand:** Der Tracker ist im Kanal angeheftet; `/kampf status` zeigt ihn auch. Von Gegnern siehst \
du nur, wie es ihnen ungefähr geht.
**Später dazu:** `/kampf beitreten`.
**Danach:** `/verband` versorgt Wunden, und die Spielleitung lässt euch `/schlafen`."""

_GM = """\
`/kampf start` holt alle anwesenden Figuren und würfelt die Initiative. \
`/kampf ende` beendet den Kampf.
Für Gegner drückst du die Knöpfe. Mit `als` handelst du für jede Figur, auch außer der Reihe.
`/kampf status` zeigt dir privat alle Zahlen.
`/schaden` nimmt oder gibt Punkte, `/effekt setzen` legt etwa Gift auf eine Figur.
`/kampf initiative` ändert die Reihenfolge, `/kampf entfernen` nimmt eine Figur heraus.
Jeder Thread hat seinen eigenen Kampf am selben Tisch.
Zwischen den Kämpfen: `/schlafen`, und was `/hilfe thema:spiel` nennt."""

_FOES = """\
`/kampf gegner` legt Gegner an; ohne `werte` öffnet sich ein Formular. `anzahl:3` macht drei daraus.
Vor `/kampf start` sieht sie niemand. Mit `verborgen:True` bleiben sie es bis `/kampf aufdecken`.
`/vorlage speichern` merkt sich einen Gegner; dann genügt sein Name. Viele auf einmal liest \
`/vorlage import`.
Gegner verschwinden mit ihrem Kampf. Wer bleiben soll, entsteht mit `/figur neu nsc:gegner` oder \
`nsc:verbuendet`.
`/tisch einstellen auto_abwehr:True` spart dir ihre Abwehr-Knöpfe."""

_TABLE = """\
Jeder Kanal kann einen Tisch haben. `/tisch zeigen` zeigt, wer daran sitzt.
`/regeln zeigen` schlägt eine Regel nach.
**Für die Spielleitung:**
`/regeln setzen` ändert eine Regel; `/regeln export` und `/regeln import` ändern viele als Datei.
`/tisch einstellen` schließt den Tisch für Fremde und regelt echte Würfel und Pings.
`/tisch platz` meldet eine Figur ab oder entlässt sie.
`/tisch leitung` übergibt den Tisch, `/tisch aufloesen` löst ihn auf."""

_MISTAKES = """\
`/zurueck` nimmt die letzte Änderung in diesem Kanal zurück, auch mehrmals. Das darf die \
Spielleitung; einfache Würfe bleiben stehen.
Falsche Werte berichtigt `/figur setzen`, einen falschen Namen `/figur umbenennen`.
Punkte gibt die Spielleitung mit einem Minus davor zurück: `/schaden lp:-3`.
Lehne ich etwas ab, hat sich nichts geändert.
Was bisher geschah, steht im `/protokoll`."""

_ODDS = """\
`/chance ausdruck:2W6+3 gegen:10` rechnet die Aussicht eines Wurfs genau aus.
`/chance ziel:Bera` gilt einem Angriff, `/chance armdruecken:Bera` einem Armdrücken.
`/kampf prognose` schätzt für die Spielleitung, wie der Kampf ausgeht, auch schon vor dem Start.
`/statistik` zeigt, wie die Würfel hier gefallen sind."""

_DATA = """\
Ich speichere deine Discord-ID, deinen Anzeigenamen, deine Figuren, Makros und Vorlagen, und was \
du an einem Tisch tust. Eure Nachrichten lese ich nicht.
`/daten export` gibt dir alles als Datei, `/daten loeschen` löscht es auf allen Servern.
Werde ich von einem Server entfernt, lösche ich dessen Daten nach {days} Tagen."""


@cache
def topics(game: GameView | None = None) -> dict[str, Topic]:
    """For a table of that game, or for anywhere else. Each game also has a page by its name."""
    guides = {name: Topic(preset_titles()[name], v.guide) for name, v in game_views().items()}
    either = listed((f"`/hilfe thema:{name}`" for name in guides), "oder")
    no_game = f"Das hängt vom Regelwerk des Tisches ab. Lies {either}."
    return {
        FIRST: Topic("Ein Abend in fünf Schritten", _START),
        "wuerfeln": Topic("Würfeln", _DICE),
        "figur": Topic("Deine Figur", _FIGURE),
        "werte": Topic("Werte schreiben", _VALUES.format(examples=_examples(game))),
        "kampf": Topic("Im Kampf", _FIGHT),
        "spiel": Topic("Das Spiel an diesem Tisch", game.guide if game else no_game),
        "leiten": Topic("Einen Kampf leiten", _GM),
        "gegner": Topic("Gegner und Vorlagen", _FOES),
        "tisch": Topic("Tisch und Regelwerk", _TABLE),
        "fehler": Topic("Fehler berichtigen", _MISTAKES),
        "chancen": Topic("Chancen und Statistik", _ODDS),
        "daten": Topic("Deine Daten", _DATA.format(days=GRACE_DAYS)),
        **guides,
    }


def _examples(game: GameView | None) -> str:
    if game:
        return f"**Figur:** `{game.example}`\n**Gegner:** `{game.foe_example}`"
    views = game_views().items()
    return "\n".join(f"**{preset_titles()[name]}:** `{view.example}`" for name, view in views)
