"""Sends one interaction's reply: defers it, fills the placeholder, or goes on in a card."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from typing import TypeVar

import discord

from bot.store.journal import Delivery
from bot.ui import terminal
from bot.ui.interactions import secret_options
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.pace import UNSENT
from bot.ui.message import Message, unchanged
from bot.ui.telling import cards
from bot.ui.telling.replies import cannot_post
from bot.ui.telling.story import Part

log = logging.getLogger(__name__)

T = TypeVar("T")

_DEADLINE = 3  # Discord takes an answer within so many seconds.
_CALLBACK_LIMIT = 4  # discord.py would go on retrying for longer than these seconds.
_QUICK_UPLOAD = 100_000  # A home connection sends so many bytes within the deadline.
TOO_LATE = 10062  # This is Discord's code for an answer past the deadline.


def lag_of(interaction: int) -> float:
    """Returns an interaction's age by the host's clock. Its id holds the time of its making."""
    return (discord.utils.utcnow() - discord.utils.snowflake_time(interaction)).total_seconds()


class ClockSkew:
    """Estimates the host clock's error as the least lag among recent timely interactions."""

    def __init__(self) -> None:
        self._lags = deque([0.0], maxlen=16)

    def age(self, lag: float) -> float:
        """Returns the corrected age, which is negative if the clock has been set back."""
        return lag - min(self._lags)

    def was_in_time(self, lag: float) -> None:
        if self.age(lag) > _DEADLINE:  # The clock has been set forward.
            self._lags.clear()
        self._lags.append(lag)


HOST = ClockSkew()


class Sender:
    def __init__(
        self, interaction: Interaction, private: bool | Callable[[], bool], patience: float
    ) -> None:
        self.interaction = interaction
        self.expected = private
        self.private = False  # This is the placeholder's visibility.
        self.deferral: asyncio.Task[object] | None = None
        self.sign: asyncio.Task[discord.WebhookMessage | None] | None = None
        self.is_acknowledged = False
        self.has_placeholder = False
        self.lag = lag_of(interaction.id)
        self.age = HOST.age(self.lag)
        self.is_doubtful = abs(self.age) > patience
        self.channel, self.outbox = interaction.channel_id or 0, interaction.client.outbox
        self.card_order = self.outbox.card_order
        self.lock, self.steps = self.card_order.lock(self.channel), 0
        self.followups: set[int] = set()
        self.earlier: Sequence[Part] = ()  # These are the tapped card's parts, if it can go on.

    async def prepare(self, messages: list[Message], held: AsyncExitStack) -> None:
        """Steps reach a channel one at a time, so that each finds the card as the last left it."""
        tapped = self.interaction.message
        step = next((one.step for one in messages if isinstance(one, cards.StepCard)), None)
        self.lock.steps += step is not None
        self.steps = self.lock.steps
        if self._is_discreet(messages):
            return
        if step or self._has_menu_on_a_card():
            await held.enter_async_context(self.lock)
        if step and tapped and _is_shared_card(tapped):
            if not step.undoes:  # Only the journal knows which parts are struck through now.
                self.earlier = self.card_order.open_parts(self.channel, tapped.id)
            if not self.earlier:
                self.card_order.redraw(self.channel, tapped.id)

    def _is_discreet(self, messages: Sequence[Message]) -> bool:
        """What was answered in private must not show its options above a followup either."""
        is_private = any(message.private for message in messages)
        return is_private and bool(secret_options.options_of(self.interaction))

    def _has_menu_on_a_card(self) -> bool:
        tapped, is_choice = self.interaction.message, "values" in (self.interaction.data or {})
        return bool(is_choice and tapped and _is_shared_card(tapped))

    def defer(self) -> None:
        self.deferral = self.deferral or asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        """A button, or a form that one has opened, defers silently."""
        if callable(self.expected):
            self.private = self.expected()
        else:
            self.private = self.expected or await secret_options.may_tell(self.interaction)
        self.has_placeholder = self.interaction.message is None
        await self._call_back(
            self.interaction.response.defer(ephemeral=self.private, thinking=self.has_placeholder)
        )

    def put_up_sign(self) -> None:
        self.defer()
        self.sign = self.sign or asyncio.create_task(self._send_sign())

    async def _send_sign(self) -> discord.WebhookMessage | None:
        """A placeholder says that the bot thinks, but a silent deferral needs a note."""
        assert self.deferral
        with suppress(*UNSENT):
            await self.deferral
            if self.interaction.message:
                return await self.interaction.followup.send(
                    "⏳ Ich rechne …", ephemeral=True, wait=True
                )
        return None

    async def remove_sign(self) -> None:
        if self.sign and (sent := await self.sign):
            with suppress(*UNSENT):
                await sent.delete()

    async def deliver(self, messages: list[Message] | discord.ui.Modal) -> None:
        if isinstance(messages, discord.ui.Modal):
            with suppress(*UNSENT):
                await self.interaction.response.send_modal(messages)
                async with self.lock:
                    await self._free_menu()
            return
        if messages and not self.deferral and _is_heavy(messages[0]):
            private = messages[0].private
            self.expected = lambda: private
            self.defer()
        try:
            if self.deferral:
                await self.deferral
            if self.earlier:
                card = next(message for message in messages if isinstance(message, cards.StepCard))
                await self._go_on(card)
                messages.remove(card)
            elif messages and messages[0].private and not messages[0].replaces:
                await self._free_menu()
            is_discreet = self._is_discreet(messages)
            while messages:
                if is_discreet and messages[0].ticket:
                    await self._post(messages[0])
                else:
                    sent = await self._send(messages[0])
                    await self.outbox.posted(self.channel, messages[0], sent)
                del messages[0]
        except UNSENT as error:
            log.warning(terminal.REPLY_FAILED, str(error) or type(error).__name__)
            for message in messages:
                self.outbox.send_later(message.ticket)

    async def _go_on(self, message: cards.StepCard) -> None:
        """Adds the step to the tapped card.

        Discord does not count that against the channel's limit.
        """
        tapped, step, earlier = self.interaction.message, message.step, self.earlier
        assert tapped
        if whole := cards.continued(earlier, step, [user.id for user in tapped.mentions]):
            await self._redraw(tapped.id, whole)
            self.card_order.note(self.channel, tapped.id, [*earlier, step.part])
            self.outbox.arrived(message.ticket, Delivery(self.channel, tapped.id, tapped.id))
            return
        halves = cards.handed_over(earlier, step)
        left, new = halves or (cards.card(earlier, step.world), message)
        await self._redraw(tapped.id, left)
        if sent := await self._send(new):
            self.card_order.note(self.channel, sent, [new.step.part])
        self.outbox.arrived(
            message.ticket, Delivery(self.channel, sent, tapped.id if halves else sent)
        )

    async def _redraw(self, card: int, message: Message) -> None:
        self.card_order.draws(card, message)
        await self._send(replace(message, replaces=True))

    async def _free_menu(self) -> None:
        """A menu does not fire again for the same choice until its message is edited."""
        interaction = self.interaction
        if not (interaction.message and "values" in (interaction.data or {})):
            return
        same = self.card_order.lately_drawn(interaction.message.id) or unchanged(
            interaction.message
        )
        if self.is_acknowledged or interaction.response.is_done():
            with suppress(*UNSENT):
                await interaction.edit_original_response(**same)
        else:
            await self._call_back(interaction.response.edit_message(**same))

    async def _post(self, message: Message) -> None:
        """Posts a message of the bot's own. Where it may not, it offers a button for that."""
        if secret_options.may_post(self.interaction):
            with suppress(discord.Forbidden, discord.NotFound):
                await self.outbox.post(self.channel, message, self.steps)
                return
        await self._send(cannot_post(message.ticket))
        self.outbox.arrived(message.ticket, Delivery(self.channel, None))

    async def _send(self, message: Message) -> int | None:
        tapped = self.interaction.message
        replaces = message.replaces and tapped is not None
        herald = None if replaces else message.herald()
        if replaces:
            message = message.in_place_of(tapped)
        sent = await self._reply(herald or message, replaces)
        if herald:
            await self._edit(sent, message)
        if message.drawing and (illustrated := await message.illustrated()):
            with suppress(*UNSENT):
                await self._edit(sent, illustrated)
        return sent

    async def _edit(self, sent: int | None, message: Message) -> None:
        if sent and sent in self.followups:
            await self.interaction.followup.edit_message(sent, **message.changes())
        else:
            await self.interaction.edit_original_response(**message.changes())

    async def _reply(self, message: Message, replaces: bool) -> int | None:
        interaction, response = self.interaction, self.interaction.response
        if not self.is_acknowledged:
            if replaces:
                reply = await self._call_back(response.edit_message(**message.changes()))
            else:
                parts = message.parts()
                reply = await self._call_back(
                    response.send_message(**parts, ephemeral=message.private)
                )
            if not isinstance(reply, discord.InteractionMessage):
                return None if replaces or reply is None else reply.message_id
            if self._is_own(reply) and not self.has_placeholder and self.private == message.private:
                return reply.id
        has_placeholder, self.has_placeholder = self.has_placeholder, False
        # An edit notifies nobody, so pings need a new message.
        if replaces or (has_placeholder and message.private == self.private and not message.pings):
            return (await interaction.edit_original_response(**message.changes())).id
        if has_placeholder:
            # The first followup would fill the placeholder, and take on its visibility.
            await interaction.edit_original_response(content="…")
        followup = await interaction.followup.send(
            **message.parts(), ephemeral=message.private, wait=True
        )
        if has_placeholder:
            with suppress(*UNSENT):
                await interaction.delete_original_response()
        self.followups.add(followup.id)
        return followup.id

    async def _call_back(self, callback: Awaitable[T]) -> T | discord.InteractionMessage:
        """Awaits Discord's callback.

        If that fails, returns the response that Discord has, or raises.

        Only the confirmation may have been lost, or another process may have been quicker.
        """
        self.is_acknowledged = True
        try:
            async with asyncio.timeout(_CALLBACK_LIMIT):
                reply = await callback
            HOST.was_in_time(self.lag)
            return reply
        except UNSENT as error:
            if getattr(error, "code", None) == TOO_LATE:
                raise
            try:
                async with asyncio.timeout(_CALLBACK_LIMIT):
                    original = await self.interaction.original_response()
            except UNSENT:
                raise error from None
        self.has_placeholder, self.private = original.flags.loading, original.flags.ephemeral
        return original

    def _is_own(self, original: discord.Message) -> bool:
        """After a silent deferral, the original is the message whose button was pressed."""
        return self.interaction.message is None or original.id != self.interaction.message.id


def _is_shared_card(sent: discord.Message) -> bool:
    return sent.flags.components_v2 and not sent.flags.ephemeral


def _is_heavy(message: Message) -> bool:
    return sum(map(len, message.files.values())) > _QUICK_UPLOAD
