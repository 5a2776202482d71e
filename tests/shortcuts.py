"""What a bot does once in its life, a test run does once too, and not for each of its bots."""

import gc

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.util import LRUCache

from bot.worker import child, line


def pytest_configure():
    gc.set_threshold(50_000, 20, 20)


def pytest_collection_finish():
    gc.freeze()  # the modules stay, so no collection need look through them again


class _Statements(LRUCache):
    """SQLAlchemy keys a compiled statement by its engine's own dialect; here its name will do."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


@pytest.fixture(scope="session", autouse=True)
def statements_are_compiled_once():
    statements = _Statements(2000)

    @event.listens_for(Engine, "engine_connect")
    def share(connection):
        connection.execution_options(compiled_cache=statements)


@pytest.fixture(scope="session")
def idle_workers():
    idle = {}
    yield idle
    for process in idle.values():
        process.close()
        process.reap()


@pytest.fixture(autouse=True)
def workers_stay_warm(idle_workers, monkeypatch):
    """A closing bot leaves its idle processes to the next. `tests/bot/worker` does without."""
    close = line._Line.close

    async def hand_on(self):
        if self._idle and self._niceness not in idle_workers:
            idle_workers[self._niceness], self._idle = self._idle, None
        await close(self)

    monkeypatch.setattr(line._Line, "close", hand_on)
    monkeypatch.setattr(line, "Child", lambda n: idle_workers.pop(n, None) or child.Child(n))
