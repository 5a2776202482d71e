import pytest

from tests.process.host import Host
from tests.standin import FakeDiscord


@pytest.fixture
async def fake():
    async with FakeDiscord() as discord:
        yield discord
    assert discord.unhandled == []


@pytest.fixture
def host(fake, database_url, tmp_path):
    """With a database that is migrated already, and a bot whose imports are done."""
    return Host(fake, tmp_path, forks=True)


@pytest.fixture
def new_host(fake, tmp_path):
    return Host(fake, tmp_path)
