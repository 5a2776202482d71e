"""The private question about an entry that could mean several weapons."""

from discord import ButtonStyle

from bot.features.doubts.actions import Question
from bot.features.doubts.controls import SettleDoubt
from bot.features.figures.views import whose
from bot.ui.message import MAX_ROWS, Message, button
from bot.ui.text import escape, small

_IN_A_ROW = 5


def asked(question: Question) -> Message:
    doubt, ids = question.doubt, (question.ticket, question.number)
    buttons = [
        button(choice, SettleDoubt(*ids, str(at)), style=ButtonStyle.primary)
        for at, choice in enumerate(doubt.choices[: MAX_ROWS * _IN_A_ROW - 1])
    ]
    buttons.append(button("So lassen", SettleDoubt(*ids, "nichts")))
    text = f"Was ist bei {whose(question.about)} mit „{escape(doubt.entry)}“ gemeint?"
    hint = small("Ohne Antwort lässt sich der Wert würfeln, zählt im Kampf aber nicht.")
    rows = [buttons[at : at + _IN_A_ROW] for at in range(0, len(buttons), _IN_A_ROW)]
    return Message(f"{text}\n{hint}", rows, private=True)


def left_open() -> Message:
    return Message("Der Wert bleibt, wie er ist.", private=True)
