"""The spells that every table has, by edition."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from rules.games import load
from rules.midgard import spell_terms
from rules.midgard.figure import Spell
from rules.midgard.model import MidgardRules
from rules.names import fold


def shipped(rules: MidgardRules) -> Mapping[str, Spell]:
    """By folded name."""
    return _of_edition(rules.spell_edition)


@cache
def _of_edition(edition: int) -> Mapping[str, Spell]:
    file = files("rules.midgard").joinpath("shipped_spells.toml")
    document = tomllib.loads(file.read_text("utf-8"))
    preset = load(f"midgard{edition}").rules  # a table may have dropped a condition
    assert isinstance(preset, MidgardRules)
    own = document[str(edition)]
    return {
        fold(name): spell_terms.read(name, f"{own.get(name, '')}, {terms}", preset)
        for name, terms in document["beide"].items()
    }
