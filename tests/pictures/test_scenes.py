"""The scenes keep playing as the bot changes. Drawing them needs a browser, and is not tested."""

import pytest

from tests.pictures.stage import empty_room, scenes


@pytest.mark.parametrize("name", scenes())
async def test_a_scene_leaves_something_to_see(name):
    async with empty_room() as room:
        shot = await scenes()[name](room)
        assert shot.form.form if shot.form else shot.viewer.history()
