import os

import pytest
from click.testing import CliRunner

from bot.cli import app
from bot.settings import Settings


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Neither the developer's `.env` nor their environment reaches a test."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.lower() in vars(Settings()):
            monkeypatch.delenv(name)


@pytest.fixture
def kampfrunde():
    def run(*arguments, **environment):
        return CliRunner().invoke(
            app, list(map(str, arguments)), env=environment, catch_exceptions=False
        )

    return run
