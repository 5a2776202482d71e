"""Midgard's sheet, buttons and help."""

from collections.abc import Mapping, Sequence
from typing import cast

from bot.games.midgard import interview, sheet
from bot.games.midgard.notes import NOTES
from bot.ui.game_view import GameView
from bot.ui.interview import Topic
from bot.ui.text import bold
from rules.game import AnyGame
from rules.midgard import defence
from rules.midgard.figure import MidgardFigure
from rules.midgard.model import MidgardRules
from rules.scene import Blow

_GUIDE = """\
**Würfe:** `/wurf ausdruck:Klettern+2` ist ein EW, `/wurf ausdruck:St` ein PW. Ohne Figur gehen \
`EW+12` und `PW 65`.
**Angriff:** `/angriff` nimmt die Waffe in der Hand. `waffe` wechselt sie, `lage` und `mod` geben \
Zuschläge. Schild und zweite Waffe wählst du mit `/figur ausruesten`.
**Abwehr:** Das Ziel antwortet per Knopf oder mit `/abwehr`. Gelingt sie, kostet der Treffer nur \
AP, sonst auch LP. Konzentriert wehrst du besser ab, greifst aber im nächsten Zug nicht an.
**Zauber:** `/zauber` wirkt einen Zauber aus deinen Werten, auch auf mehrere Ziele.
**Heilung:** Nach dem Kampf ist `/verband` Erste Hilfe. `/schlafen` bringt AP und LP zurück.
**Kürzel:** LR ist Lederrüstung, RS ihr Schutz, SchB der Schadensbonus, KAW der Kraftaktwert.
**Dazu:** `/armdruecken` und `/steigern wert:Athletik`.
Was an diesem Tisch genau gilt, zeigt `/regeln zeigen`."""


def _rules(game: AnyGame) -> MidgardRules:
    return cast(MidgardRules, game.rules)


class MidgardView(GameView):
    presets = {  # noqa: RUF012
        "midgard": "Midgard mit Hausregeln",
        "midgard5": "Midgard, 5. Auflage",
        "midgard4": "Midgard, 4. Auflage",
    }
    example = (
        "LP 14, AP 20, LR, St 83, RW 80, Abwehr +14, Langschwert +10 (1W6+3), "
        "kleiner Schild +2, Klettern +12"
    )
    foe_example = "LP 12, AP 10, LR, RW 60, Abwehr +12, Keule +7 (1W6)"
    party = (
        f"{example}, KAW 6",
        "LP 16, AP 24, KR, St 92, RW 55, KAW 7, Abwehr +13, Streitaxt +9, Dolch +7, "
        "Erste Hilfe +8, Athletik +4",
        "LP 12, AP 16, TR, St 45, RW 70, KAW 4, Abwehr +12, Resistenz +14/13, Dolch +6, "
        "Zaubern +15, Zauber Feuerkugel (2 AP, 4W6, Abwehr), "
        "Zauber Heilen von Wunden (3 AP, heilt 1W6)",
    )
    guide = _GUIDE
    glossary = (
        "EW, Erfolgswurf: 1W20 plus Wert, ab 20 gelingt er.",
        "PW, Prüfwurf: 1W100, höchstens die Eigenschaft.",
        "RW, Reaktionswert: zählt für die Initiative.",
    )
    answer_hint = "Die Zahlen sind die Chancen. „Konzentriert“ kostet den nächsten Angriff."
    notes = NOTES

    def sheet(self, game: AnyGame, figure: MidgardFigure) -> list[str]:
        return sheet.lines(_rules(game), figure)

    def held(self, game: AnyGame, figure: MidgardFigure, exact: bool) -> str:
        return "\n".join(sheet.held(_rules(game), figure, exact))

    def pending(self, figure: MidgardFigure) -> list[str]:
        name = bold(figure.name)
        if figure.lp < figure.lp_max and not figure.treated:
            return [f"{name} ist verletzt. Mit `/verband` leistet jemand Erste Hilfe."]
        if figure.lp < figure.lp_max or figure.ap < figure.ap_max:
            return [f"{name} braucht Ruhe. Die bringt `/schlafen`."]
        return []

    def topics(self, game: AnyGame) -> Sequence[Topic]:
        return interview.topics(_rules(game))

    def entries(self, game: AnyGame, answers: Mapping[str, str]) -> list[str]:
        return list(interview.entries(_rules(game), answers))

    def answer_label(self, game: AnyGame, figure: MidgardFigure, blow: Blow, answer: str) -> str:
        if answer != defence.UNGUARDED:
            return super().answer_label(game, figure, blow, answer)
        used = defence.guard(_rules(game), figure, blow)
        is_shield = used is None or used[0].base.endswith(" Schild")
        return "Ohne Schild" if is_shield else "Ohne Abwehrwaffe"
