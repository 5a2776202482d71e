"""The moves on a figure that is made from points. An empty value leaves a choice to chance."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from msgspec.structs import replace

from bot.core.play import Play
from bot.features.tables.actions import seats
from rules import names
from rules.blueprint import Blueprint, Builder, pick
from rules.refusal import Refusal

AnyBuilder: TypeAlias = Builder[Any]


def taken_over(builder: AnyBuilder, typed: Blueprint) -> Blueprint:
    """A command's options, as the rule set spells them."""
    blueprint = replace(typed, race=typed.race and _race(builder, typed.race))
    if typed.specialisation:
        return builder.specialise(blueprint, typed.specialisation)
    return blueprint


def fitted(builder: AnyBuilder, blueprint: Blueprint) -> Blueprint:
    """Without the choices that a change of the rules has made impossible."""
    kept = replace(blueprint, specialisation="", spent=())
    if blueprint.specialisation in builder.specialisations():
        kept = builder.specialise(kept, blueprint.specialisation)
        for talent in blueprint.spent:
            with suppress(Refusal):
                kept = builder.spend(kept, talent)
    return kept


def completed(play: Play, builder: AnyBuilder, blueprint: Blueprint, _: str = "") -> Blueprint:
    blueprint = with_race(play, builder, named(play, builder, blueprint))
    if not blueprint.specialisation:
        blueprint = _specialise(play, builder, blueprint, "")
    return _spend(play, builder, blueprint, "")


def named(play: Play, builder: AnyBuilder, blueprint: Blueprint) -> Blueprint:
    return blueprint if blueprint.name else _draw_name(play, builder, blueprint, "")


def with_race(play: Play, builder: AnyBuilder, blueprint: Blueprint) -> Blueprint:
    return blueprint if blueprint.race else _choose_race(play, builder, blueprint, "")


def _draw_name(play: Play, builder: AnyBuilder, blueprint: Blueprint, _: str) -> Blueprint:
    return replace(blueprint, name=seats.free_name(play, builder.random_name(play.stage.roller)))


def _race(builder: AnyBuilder, typed: str) -> str:
    return names.same(typed, builder.races()) or names.clean(typed)


def _choose_race(play: Play, builder: AnyBuilder, blueprint: Blueprint, race: str) -> Blueprint:
    return replace(blueprint, race=_race(builder, race or pick(builder.races(), play.stage.roller)))


def _specialise(play: Play, builder: AnyBuilder, blueprint: Blueprint, name: str) -> Blueprint:
    chosen = name or pick(list(builder.specialisations()), play.stage.roller)
    return builder.specialise(blueprint, chosen)


def _spend(play: Play, builder: AnyBuilder, blueprint: Blueprint, talent: str) -> Blueprint:
    if talent:
        return builder.spend(blueprint, talent)
    return builder.spend_at_random(blueprint, play.stage.roller)


def _spend_well(play: Play, builder: AnyBuilder, blueprint: Blueprint, _: str) -> Blueprint:
    return builder.spend_well(blueprint)


def _take_back(play: Play, builder: AnyBuilder, blueprint: Blueprint, _: str) -> Blueprint:
    return replace(blueprint, spent=blueprint.spent[:-1])


MOVES: dict[str, Callable[[Play, AnyBuilder, Blueprint, str], Blueprint]] = {
    "name": _draw_name,
    "rasse": _choose_race,
    "spez": _specialise,
    "punkt": _spend,
    "vorschlag": _spend_well,
    "zurueck": _take_back,
    "rest": completed,
}
