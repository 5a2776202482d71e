import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.released.harness import restore, serving


@pytest.fixture(scope="session")
def released_database(tmp_path_factory):
    file = tmp_path_factory.mktemp("released") / "kampfrunde.db"
    with ThreadPoolExecutor(1) as thread:  # migrating runs an event loop of its own
        thread.submit(restore, file).result()
    return file


@pytest.fixture
async def server(released_database, tmp_path):
    async with serving(shutil.copy(released_database, tmp_path)) as running:
        yield running
