import pytest


@pytest.fixture
def workers_stay_warm():
    """Not here, where the start and end of their processes are tested."""
