"""What is offered to somebody who is changing a rule."""

import pytest

from rules import games
from rules.ruleset import completion
from rules.ruleset.editing import TableRules, locate, written


@pytest.mark.parametrize("preset", games.presets())
def test_every_key_offers_its_current_value_first(preset):
    house = TableRules(preset)
    for key in completion.keys(house, ""):
        assert completion.values(house, key)[0] == written(locate(house, key)[1]), key
