"""The private question about an entry that could mean several weapons."""

from discord import ButtonStyle

from bot.actions.remarks import Question
from bot.views.message import MAX_ROWS, Message, button
from bot.views.text import escape, small
from bot.views.wording.remarks import whose

_IN_A_ROW = 5


def asked(question: Question) -> Message:
    doubt, ids = question.doubt, (question.ticket, question.number)
    buttons = [
        button(choice, "gemeint", *ids, at, style=ButtonStyle.primary)
        for at, choice in enumerate(doubt.choices[: MAX_ROWS * _IN_A_ROW - 1])
    ]
    buttons.append(button("So lassen", "gemeint", *ids, "nichts"))
    text = f"Was ist bei {whose(question.about)} mit „{escape(doubt.entry)}“ gemeint?"
    hint = small("Ohne Antwort lässt sich der Wert würfeln, zählt im Kampf aber nicht.")
    rows = [buttons[at : at + _IN_A_ROW] for at in range(0, len(buttons), _IN_A_ROW)]
    return Message(f"{text}\n{hint}", rows, private=True)


def left_open() -> Message:
    return Message("Der Wert bleibt, wie er ist.", private=True)
