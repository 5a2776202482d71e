"""The buttons and menus of a turn."""

from bot.features.fight.actions import turn
from bot.features.fight.actions.turn import Moment
from bot.features.fight.controls import (
    Attack,
    AttackAsChosen,
    ChooseRemedy,
    ChooseTarget,
    Heal,
    HealAsUsual,
    ShowChoices,
    ShowExtras,
    TakeRemedy,
    TakeWeapon,
)
from bot.features.fight.views import choices
from bot.features.fight.views import turn as menus
from bot.ui.interactions.calls import conclude, perform, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on


@on(Attack, "/angriff")
async def _attack(interaction: Interaction, click: Attack) -> None:
    await perform(
        interaction, turn.attack(Moment(click.ticket, click.used), click.strike, click.target)
    )


@on(ChooseTarget, "/angriff")
async def _attack_from_menu(interaction: Interaction, click: ChooseTarget, target: str) -> None:
    await perform(
        interaction, turn.attack(Moment(click.ticket, click.used), click.strike, int(target))
    )


@on(ShowChoices)
async def _choose(interaction: Interaction, click: ShowChoices, *values: str) -> None:
    chosen = choices.changed(click, values)
    job = turn.choices(Moment(click.ticket, click.used), chosen.target)
    await show(interaction, job, lambda found: choices.panel(found, chosen), private=True)


@on(AttackAsChosen, "/angriff")
async def _attack_as_chosen(interaction: Interaction, click: AttackAsChosen) -> None:
    moment = Moment(click.ticket, click.used)
    job = turn.attack(moment, click.strike, click.target, click.situations, click.modifier)
    await conclude(interaction, job)


@on(ShowExtras)
async def _offer(interaction: Interaction, click: ShowExtras) -> None:
    await show(
        interaction, turn.offer(Moment(click.ticket, click.used)), menus.extras, private=True
    )


@on(Heal, "/heilen")
async def _heal(interaction: Interaction, click: Heal, *patients: str) -> None:
    await conclude(
        interaction, turn.heal_patients(Moment(click.ticket, click.used), list(map(int, patients)))
    )


@on(HealAsUsual, "/heilen")
async def _heal_as_usual(interaction: Interaction, click: HealAsUsual) -> None:
    await perform(interaction, turn.heal_as_usual(Moment(click.ticket, click.used), click.order))


@on(TakeRemedy, "/vorrat benutzen")
async def _drink(interaction: Interaction, click: TakeRemedy) -> None:
    await perform(interaction, turn.take_remedy(Moment(click.ticket, click.used), click.remedy))


@on(ChooseRemedy, "/vorrat benutzen")
async def _give_remedy(interaction: Interaction, click: ChooseRemedy, remedy: str) -> None:
    await conclude(interaction, turn.take_remedy(Moment(click.ticket, click.used), int(remedy)))


@on(TakeWeapon, "/figur ausruesten")
async def _take(interaction: Interaction, click: TakeWeapon, weapon: str) -> None:
    await conclude(interaction, turn.take_weapon(Moment(click.ticket, click.used), weapon))
