"""The question that follows a reply."""

from bot.core.outcome import Outcome
from bot.features.doubts import views
from bot.features.doubts.actions import questions
from bot.ui.message import Message


def question(outcome: Outcome) -> Message | None:
    doubts = questions(outcome.ticket, outcome.events)
    return views.asked(doubts[0]) if doubts else None
