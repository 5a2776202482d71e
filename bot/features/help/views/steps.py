"""The next step, in a sentence or two."""

from bot.features.help.actions import Advice, Step
from bot.store.world import World
from bot.ui.game_view import view_of
from bot.ui.text import bold

# `name` is the figure's in bold, `typed` as it goes into a command.
STEPS = {
    Step.AWAY: "Hier kannst du würfeln: `/wurf ausdruck:2W6+3`. Figuren und Kämpfe gibt es auf "
    "einem Server, auf dem ich Mitglied bin.",
    Step.NO_TABLE: "Hier gibt es noch keinen Tisch. Tipp auf `/losspielen`: Danach wählt ihr "
    "Spiel, Figuren und Gegner per Knopf.",
    Step.WAITS_FOR_TABLE: "{name} wartet auf einen Tisch. Wer leitet, richtet ihn mit "
    "`/losspielen` ein; dann sitzt deine Figur daran.",
    Step.NO_GM: "Dieser Tisch hat keine Spielleitung. Mit `/tisch leitung` übernimmst du ihn.",
    Step.MAKE_FIGURE: "Tipp auf `/losspielen`. Dort nimmst du eine fertige Figur, baust selbst "
    "eine oder importierst deine.",
    Step.CHOOSE_FIGURE: "Hol {name} mit `/figur waehlen name:{typed}` an den Tisch, oder nimm mit "
    "`/losspielen` eine neue Figur.",
    Step.WAITS_FOR_SEAT: "{name} wartet auf einen Platz. Bitte die Spielleitung, deine Figur "
    "zuzulassen.",
    Step.ABSENT: "{name} ist abwesend. Mit `/tisch platz ziel:{typed} status:anwesend` bist du "
    "wieder dabei.",
    Step.DEAD: "{name} ist tot. Mit `/losspielen` kommst du zu einer neuen Figur; hast du noch "
    "eine für dieses Spiel, nimmst du sie mit `/figur waehlen`.",
    Step.FIGHTS_ELSEWHERE: "{name} kämpft gerade in <#{fight}>. Dort geht es für dich weiter.",
    Step.WRESTLE: "Ein Armdrücken wartet auf {name}. Drück einen der Knöpfe unter der "
    "Herausforderung oder der letzten Runde.",
    Step.AT_LEISURE: "Du spielst {name}. `/figur zeigen` zeigt die Werte, `/wurf` macht eine "
    "Probe. Einen Kampf beginnt die Spielleitung.",
    Step.ANSWER: "{name} wird angegriffen. Antworte mit einem Knopf.",
    Step.AWAIT_ANSWER: "Der Angriff auf {name} wartet noch auf die Antwort.",
    Step.JOIN: "Hier läuft ein Kampf ohne {name}. Mit `/kampf beitreten` steigst du ein.",
    Step.DOWN: "{name} ist kampfunfähig und setzt aus, bis jemand die Figur heilt.",
    Step.ACT: "{name} ist am Zug. Greif mit einem Knopf an; der Zug endet dann von selbst.",
    Step.ACT_AND_END: "{name} ist am Zug. Greif mit einem Knopf an, und beende den Zug dann mit "
    "„Weiter“.",
    Step.END_TURN: "{name} hat gehandelt. Beende den Zug mit „Weiter“.",
    Step.AWAIT_TURN: "{name} ist am Zug. Ich rufe dich, wenn du dran bist; die Reihenfolge zeigt "
    "`/kampf status`.",
    Step.AWAIT_GM: "Gerade ist niemand am Zug. Die Spielleitung macht mit `/kampf weiter` weiter.",
    Step.AWAIT_END: "Der Kampf ist entschieden. Die Spielleitung beendet ihn; danach versorgt "
    "ihr eure Wunden.",
    Step.ADMIT: "{name} bittet um einen Platz. Du gibst ihn mit dem Knopf unter der Anfrage oder "
    "mit `/tisch platz ziel:{typed} status:anwesend`.",
    Step.INVITE: "Am Tisch fehlen noch Figuren. `/losspielen` legt deiner Gruppe fertige "
    "zur Wahl hin.",
    Step.ADD_FOES: "`/losspielen` beginnt eine fertige Begegnung. Eigene Gegner bereitest du "
    "vor, etwa mit `/kampf gegner name:3 Goblins`.",
    Step.START: "Die Gegner sind vorbereitet, und nur du weißt davon. `/kampf start` beginnt den "
    "Kampf, `/kampf ende` verwirft sie.",
    Step.RECOVER: "Wann die Gruppe schläft, bestimmst du.",
    Step.ANSWER_FOR_PLAYER: "Der Angriff auf {name} wartet auf die Antwort. Kommt keine, gibst du "
    "sie mit `/abwehr als:{typed}`.",
    Step.PLAYERS_TURN: "{name} ist am Zug. Du kannst warten, für die Figur handeln oder den Zug "
    "mit `/kampf weiter` beenden.",
    Step.LET_RUN: "{name} ist am Zug. Der erste Knopf lässt die Gegner handeln.",
    Step.MOVE_ON: "Gerade ist niemand am Zug. Mit `/kampf weiter` geht es weiter.",
    Step.REVEAL: "{name} ist noch verborgen und setzt bis `/kampf aufdecken` aus.",
    Step.FIGHT_IS_DECIDED: "Hier stehen sich keine zwei Seiten mehr gegenüber. `/kampf ende` "
    "beendet den Kampf, `/kampf gegner` bringt neue Gegner.",
}
_BETWEEN_FIGHTS = (Step.AT_LEISURE, Step.RECOVER)


def advised(world: World, advice: Advice) -> list[str]:
    figure, view = advice.figure, view_of(world.game)
    text = STEPS[advice.step].format(
        name=figure and bold(figure.name),
        # A backtick would end the code span. The name's beginning is enough.
        typed=figure and figure.name.partition("`")[0],
        fight=figure and world.fight_of(figure.id),
    )
    pending = view.pending(figure) if figure and advice.step in _BETWEEN_FIGHTS else []
    return [*pending, text]
