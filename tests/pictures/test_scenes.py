"""The scenes keep playing as the bot changes. Drawing them needs a browser, and is not tested."""

import pytest

from tests.pictures.stage import same_dice, scenes

SCENES = scenes()


@pytest.mark.parametrize("name", SCENES)
async def test_a_scene_leaves_something_to_see(room, name):
    with same_dice():
        shot = await SCENES[name](room)
    room.env.raise_errors()
    assert shot.form.form if shot.form else shot.viewer.history()
