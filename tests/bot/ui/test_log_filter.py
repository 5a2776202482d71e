import logging
from types import SimpleNamespace

import discord
import pytest

from bot.client import _is_a_fault


def refused(code):
    return discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": code})


@pytest.mark.parametrize(
    ("error", "is_logged"),
    [(refused(10062), False), (refused(50035), True), (FileNotFoundError(), True), (None, True)],
)
def test_only_a_late_suggestion_fails_without_a_trace(error, is_logged):
    record = logging.makeLogRecord({"exc_info": error and (type(error), error, None)})
    assert _is_a_fault(record) == is_logged
