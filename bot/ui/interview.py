"""What a game asks a newcomer, so that a figure can be made without knowing the notation."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import auto

from rules.refusal import Reason, Refusal

_NUMBERS = re.compile(r"[-+−–]? ?[0-9]+(?: ?/ ?\+?[0-9]+)?")


class InterviewReason(Reason):
    NOT_A_NUMBER = auto()
    MISSING = auto()


@dataclass(frozen=True)
class Question:
    key: str
    label: str
    hint: str = ""
    limit: int = 60

    def text(self, answers: Mapping[str, str]) -> str:
        """Refuses if there is no answer."""
        if self.key not in answers:
            raise Refusal(InterviewReason.MISSING, question=self.label)
        return answers[self.key]

    def number(self, answers: Mapping[str, str]) -> str:
        """Refuses all but a number, a pair such as 9/14, and no answer."""
        typed = answers.get(self.key, "")
        if typed and not _NUMBERS.fullmatch(typed):
            raise Refusal(InterviewReason.NOT_A_NUMBER, question=self.label, typed=typed)
        return typed


@dataclass(frozen=True)
class Topic:
    """A form behind a button or, with options, behind a menu that answers its first question."""

    title: str
    questions: Sequence[Question]
    options: Mapping[str, str] = field(default_factory=dict)  # labels by answer
