"""`/zauber`, the spell menus of a turn, and the forms."""

from discord import app_commands
from discord.ext import commands

from bot.core import suggestions
from bot.core.outcome import Outcome
from bot.core.running import Job
from bot.features.fight.actions import turn
from bot.features.fight.controls import CastAsUsual, ChooseSpell
from bot.features.spells import actions, views
from bot.features.spells.actions import Wish
from bot.features.spells.controls import (
    AnswerForFoes,
    BreakOff,
    CastSpell,
    Describe,
    GiveCost,
    GiveNumbers,
)
from bot.ui.interactions.calls import (
    act,
    concluded,
    is_on_private_message,
    perform,
    perform_or_conclude,
    show,
)
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.options import Option, options, say
from bot.ui.interactions.responder import Answer, respond
from bot.ui.interactions.suggesting import suggest
from rules.refusal import Refusal
from rules.spellcraft import SpellReason


class Spells(commands.Cog):
    @app_commands.command(description=say("Midgard: einen Zauber wirken", "Midgard: cast a spell"))
    @options(
        name=Option(
            "Ein Zauber deiner Figur",
            "A spell of your figure",
            suggest(suggestions.of_game, "spell"),
        ),
        ziel=Option(
            "Eine Figur oder mehrere, etwa Ork 1-3",
            "A figure or several, such as Ork 1-3",
            suggest(suggestions.several_targets, several=True),
        ),
    )
    async def zauber(
        self,
        interaction: Interaction,
        name: str,
        ziel: str | None = None,
        mod: int = 0,
        als: str | None = None,
        wuerfel: str | None = None,
    ) -> None:
        await _cast_or_ask(interaction, actions.cast(name, ziel, mod, als, wuerfel), mod, wuerfel)


async def _cast_or_ask(
    interaction: Interaction, job: Job[Outcome], modifier: int = 0, dice: str | None = None
) -> None:
    """The casting is tried first, so that nobody fills in a form who may not cast now."""
    in_a_menu = is_on_private_message(interaction)

    async def work() -> Answer:
        try:
            replies = await act(interaction, job)
        except Refusal as refusal:
            if refusal.reason not in (SpellReason.NEEDS_NUMBERS, SpellReason.NEEDS_COST):
                raise
            return views.question(refusal, modifier, dice)
        return concluded(interaction, replies) if in_a_menu else replies

    await respond(interaction, work, private=in_a_menu)


@on(ChooseSpell)
async def _aim(interaction: Interaction, click: ChooseSpell, spell: str) -> None:
    job = turn.offer(turn.Moment(click.ticket, click.used))
    await show(interaction, job, lambda offer: views.aiming(offer, spell), private=True)


@on(CastSpell, "/zauber")
async def _cast(interaction: Interaction, click: CastSpell, *targets: str) -> None:
    moment = turn.Moment(click.ticket, click.used)
    await _cast_or_ask(interaction, actions.cast_in_turn(moment, click.spell, [*map(int, targets)]))


@on(CastAsUsual, "/zauber")
async def _cast_as_usual(interaction: Interaction, click: CastAsUsual) -> None:
    job = actions.cast_as_usual(turn.Moment(click.ticket, click.used), click.order)
    await _cast_or_ask(interaction, job)


@on(GiveNumbers, "/zauber")
async def _numbers(
    interaction: Interaction,
    form: GiveNumbers,
    cost: str,
    effect: str,
    targets: str,
    dice: str = "",
) -> None:
    wish = Wish(form.figure, form.spell, form.modifier, targets, dice)
    await perform_or_conclude(interaction, actions.cast_with_numbers(wish, cost, effect))


@on(GiveCost, "/zauber")
async def _cost(
    interaction: Interaction, form: GiveCost, cost: str, targets: str, dice: str = ""
) -> None:
    wish = Wish(form.figure, form.spell, form.modifier, targets, dice)
    await perform_or_conclude(interaction, actions.cast_at_cost(wish, cost))


@on(Describe, "/zauber")
async def _describe(interaction: Interaction, click: Describe, effect: str | None = None) -> None:
    if effect is None:
        job = actions.undescribed(click.figure, click.spell)
        await show(interaction, job, lambda spell: views.describing(spell, click), private=True)
    else:
        ids = click.ticket, click.figure, click.spell
        await perform(interaction, actions.describe(*ids, click.aimed, effect))


@on(AnswerForFoes, "/abwehr")
async def _answer(interaction: Interaction, click: AnswerForFoes) -> None:
    await perform(interaction, actions.answer_for_foes(click.ticket))


@on(BreakOff, "/zauber")
async def _break_off(interaction: Interaction, click: BreakOff) -> None:
    await perform(interaction, actions.break_off(click.figure))


COG = Spells
