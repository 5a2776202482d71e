"""The buttons and menus of a turn."""

from bot.features.fight.actions import turn
from bot.features.fight.actions.turn import Moment
from bot.features.fight.views import turn as menus
from bot.ui.interactions.calls import conclude, perform, show
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on


def _moment(ticket: str, used: str) -> Moment:
    return Moment(int(ticket), int(used))


@on("angriff", "/angriff")
async def _attack(
    interaction: Interaction, ticket: str, used: str, strike: str, target: str
) -> None:
    await perform(interaction, turn.attack(_moment(ticket, used), int(strike), int(target)))


@on("ziel", "/angriff")
async def _attack_from_menu(interaction: Interaction, _page: str, *ids: str) -> None:
    await _attack(interaction, *ids)


@on("mehr")
async def _offer(interaction: Interaction, ticket: str, used: str) -> None:
    await show(interaction, turn.offer(_moment(ticket, used)), menus.extras, private=True)


@on("zauber")
async def _aim(interaction: Interaction, ticket: str, used: str, spell: str) -> None:
    job = turn.offer(_moment(ticket, used))
    await show(interaction, job, lambda offer: menus.aiming(offer, spell), private=True)


@on("zauberziel", "/zauber")
async def _cast(
    interaction: Interaction, _control: str, ticket: str, used: str, spell: str, *targets: str
) -> None:
    job = turn.cast(_moment(ticket, used), int(spell), list(map(int, targets)))
    await conclude(interaction, job)


@on("heilen", "/heilen")
async def _heal(interaction: Interaction, ticket: str, used: str, *patients: str) -> None:
    await conclude(interaction, turn.heal_patients(_moment(ticket, used), list(map(int, patients))))


@on("waffe", "/figur ausruesten")
async def _take(interaction: Interaction, ticket: str, used: str, weapon: str) -> None:
    await conclude(interaction, turn.take_weapon(_moment(ticket, used), weapon))
