"""Casts spells, and asks the table for what is not known about one."""

import re
from typing import NamedTuple

from bot.core import lookup, reasons
from bot.core import targets as aiming
from bot.core.play import Play
from bot.core.reasons import require_fresh
from bot.core.running import action, query
from bot.features.fight.actions import orders, turn
from bot.features.magic.actions import spellbook
from rules.capabilities import Spellcraft, SpellFacts, SpellOrder, SpellReason
from rules.fight import casting, combat, turns
from rules.fight.orders import to_cast
from rules.model.events import Event
from rules.model.figure import Figure, Who
from rules.names import fold
from rules.refusal import Refusal

_NOBODY = "niemand"


class SpellNoted(Event, frozen=True):
    who: Who
    spell: str
    on_sheet: bool = False  # The spell was noted on the sheet, and not in the table's Zauberbuch.
    too_late: bool = False  # The note came too late for the casting that it was entered for.
    uncast: bool = False  # The spell is not cast yet, since its cost has to be asked for first.


class Wish(NamedTuple):
    """This is a casting as a form holds it."""

    figure: int
    spell: int
    modifier: int
    targets: str
    dice: str = ""
    sentence: str = ""


@action
async def cast(
    play: Play,
    spell: str,
    targets: str | None = None,
    modifier: int = 0,
    figure_name: str | None = None,
    dice: str | None = None,
    sentence: str | None = None,
) -> None:
    figure = lookup.actor(play, figure_name)
    meant = await _meant(play, figure, spell, targets)
    await _cast(play, figure, spell, meant, modifier, dice, sentence)


@action
async def cast_in_turn(play: Play, moment: turn.Moment, spell: int, targets: list[int]) -> None:
    figure = turn.acting(play, moment)
    await _cast(play, figure, _spell_of(play, figure, spell), turn.members(play, targets))


@action
async def cast_as_usual(play: Play, ticket: int, used: int, key: int) -> None:
    figure, order = turn.as_offered(play, (ticket, used), key)
    await _cast(play, figure, order.spell, turn.members(play, order.targets))


@action
async def cast_with_numbers(play: Play, wish: Wish, cost: str, effect: str) -> None:
    """Enters a spell and casts it. If somebody has entered it meanwhile, that entry stays."""
    figure, spell = _caster(play, wish.figure, wish.spell)
    craft = _craft(play)
    entry = craft.read(spell, cost, effect)
    is_new = not (await _facts(play, figure, spell)).terms
    if is_new:
        await spellbook.remember(play, entry)
    stage, targets = play.stage, _named(play, wish.targets)
    try:
        with stage.whole_or_not():
            await _cast(play, figure, spell, targets, wish.modifier, wish.dice, wish.sentence)
    except Refusal as refusal:
        if refusal.reason is not SpellReason.NEEDS_COST or not is_new:
            raise
        # Discord lets no form follow a form. The entry is kept, and the turn is still free.
        play.tell(SpellNoted(figure.who, spell, uncast=True))
        return
    if is_new:
        play.tell(SpellNoted(stage.figures[figure.id].who, spell))


@action
async def cast_at_cost(play: Play, wish: Wish, cost: str) -> None:
    figure, spell = _caster(play, wish.figure, wish.spell)
    if not (number := re.fullmatch(r"(?i)\s*([0-9]{1,6})\s*(?:AP)?\s*", cost)):
        raise Refusal(SpellReason.COST_IS_NO_NUMBER, typed=cost)
    targets = _named(play, wish.targets)
    await _cast(
        play, figure, spell, targets, wish.modifier, wish.dice, wish.sentence, int(number[1])
    )


async def _cast(
    play: Play,
    figure: Figure,
    spell: str,
    targets: list[Figure],
    modifier: int = 0,
    dice: str | None = None,
    sentence: str | None = None,
    cost: int | None = None,
) -> None:
    faces, sentence = tuple(play.enter_dice(dice or None)), orders.as_sentence(sentence or None)
    ids = tuple(target.id for target in targets)
    order = SpellOrder(spell, ids, reasons.within("mod", modifier), cost, faces)
    lookup.require_no_other_fight(play, figure, *targets)
    try:
        ahead = to_cast(figure, order, (await _facts(play, figure, spell)).name)
        if not faces and orders.offered(play, ahead, sentence):
            return
        casting.cast(play.stage, figure, order, play.is_gm)
    except Refusal as refusal:
        if refusal.reason in (SpellReason.NEEDS_NUMBERS, SpellReason.NEEDS_COST):
            refusal.facts |= {"figure": figure.id, "targets": [target.name for target in targets]}
        raise
    orders.tell_sentence(play, figure, sentence)
    play.prompts = True


@query
async def undescribed(play: Play, figure: int, spell: int) -> str:
    return _caster(play, figure, spell)[1]


@action
async def describe(
    play: Play, ticket: int, figure_id: int, key: int, aimed: bool, effect: str
) -> None:
    """Enters a spell's effect, which also holds for those whom that casting has yet to reach."""
    figure, spell = _caster(play, figure_id, key)
    stage, craft = play.stage, _craft(play)
    lookup.require_no_other_fight(play, figure)
    await play.load_spells(figure)
    figure, entry = craft.describe(figure, spell, effect, stage.book)
    stage.put(figure)
    if entry is not None:
        await spellbook.remember(play, entry)
    cast = (ticket, figure.id, spell)
    blows = [blow for blow in stage.scene.blows if (blow.ticket, blow.attacker, blow.name) == cast]
    too_late = aimed and not blows
    play.tell(SpellNoted(figure.who, spell, entry is None, too_late))
    if not too_late:
        stage.keep_blows([blow for blow in stage.scene.blows if blow not in blows])
        stage.apply(craft.catch_up(figure, spell, blows, stage.book, stage.figures, stage.roller))
    play.prompts = True


@action
async def answer_for_foes(play: Play, ticket: int) -> None:
    """Each Gegner that the spell has hit gives its usual answer."""
    play.require_gm()
    stage = play.stage
    blows = [b for b in stage.scene.blows if b.ticket == ticket and stage.figures[b.target].foe]
    require_fresh(blows)
    lookup.require_no_other_fight(play, *(stage.figures[blow.target] for blow in blows))
    for blow in blows:
        combat.answer(stage, blow)


@action
async def break_off(play: Play, figure: int) -> None:
    turns.break_off(play.stage, lookup.controlled(play, figure))
    play.prompts = True


async def _facts(play: Play, figure: Figure, spell: str) -> SpellFacts:
    await play.load_spells(figure)
    return play.game.require(play.game.spellcraft, "/zauber").facts(figure, spell, play.stage.book)


async def _meant(play: Play, figure: Figure, spell: str, typed: str | None) -> list[Figure]:
    """A helpful spell's `alle` is the caster's side. In a fight, no target is likely a slip."""
    facts, word = await _facts(play, figure, spell), fold(typed or "")
    if word == _NOBODY and typed not in [one.name for one in lookup.known(play)]:
        return []
    if word == aiming.EVERYBODY and facts.is_kind:
        typed = aiming.FOES if figure.foe else aiming.PARTY
    targets = _named(play, typed)
    if not targets and facts.needs_target and play.stage.is_fighting(figure.id):
        raise Refusal(SpellReason.NEEDS_TARGET, spell=facts.name)
    return targets


def _named(play: Play, typed: str | None) -> list[Figure]:
    return aiming.several(play, typed) if typed and typed.strip(" ,") else []


def _craft(play: Play) -> Spellcraft[Figure]:
    return require_fresh(play.game.spellcraft)


def _caster(play: Play, figure_id: int, spell: int) -> tuple[Figure, str]:
    figure = lookup.controlled(play, figure_id)
    return figure, _spell_of(play, figure, spell)


def _spell_of(play: Play, figure: Figure, key: int) -> str:
    names = play.game.spell_names(figure)
    return require_fresh(next((name for name in names if turn.key_of(name) == key), None))
