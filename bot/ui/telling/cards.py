"""Draws the steps of a fight as cards. A card is drawn anew from its parts each time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.play import Outcome
from bot.store.world import World
from bot.ui.lines import AnswerLine, AttackLine, as_lines
from bot.ui.message import Accent, Message, length
from bot.ui.offers import Offer, arranged, offers_of
from bot.ui.telling.story import Part, Story, story
from bot.ui.text import small
from bot.ui.viewer import CHANNEL
from bot.ui.wording import Prompt, buttons, kept_line
from rules.model.events import Event, FightEnded, RoundStarted, TurnStarted

MAX_PARTS = 25
_FULL = 3000  # The characters beyond these are room for mentions and for an undone part.


@dataclass(frozen=True)
class CardStep:
    """Holds a result that moves the fight on, with what is awaited after it."""

    part: Part
    world: World
    prompt: Prompt
    undoes: bool = False


@dataclass(kw_only=True)
class StepCard(Message):
    """This message may go onto the card before it, instead of being sent."""

    step: CardStep


def is_step(outcome: Outcome, prompt: Prompt) -> bool:
    if not outcome.prompts or prompt.is_aside or outcome.sheets:
        return False
    scene = outcome.world.scene
    if scene.round or scene.blows or any(isinstance(one, FightEnded) for one in outcome.events):
        return True
    lines = (kept_line(event, CHANNEL) for event in outcome.events if event.seen_by() == "all")
    return any(isinstance(line, AttackLine | AnswerLine) for line in lines)


def card(parts: Sequence[Part], world: World, prompt: Prompt | None = None) -> Message:
    """Draws a card. An old card, which has been left behind, gets no prompt."""
    return card_of(story(parts, CHANNEL, is_past=prompt is None), parts, world, prompt)


def card_of(told: Story, parts: Sequence[Part], world: World, prompt: Prompt | None) -> Message:
    lines, accent = told
    offers = [
        one
        for at, part in enumerate(parts)
        if not part.is_undone
        for one in _offers(part, world, parts[at + 1 :])
    ]
    if prompt is None:
        return Message("\n".join(lines), arranged(offers), accent=accent or Accent.PLAIN)
    rows = arranged([*prompt.offers, *offers])
    accent = accent or (Accent.WARNING if prompt.offers else Accent.PLAIN)
    return Message(prompt.under(lines), rows, pings=prompt.users, call=prompt.call, accent=accent)


def continued(
    earlier: Sequence[Part], step: CardStep, mentioned: Sequence[int] = ()
) -> Message | None:
    """Adds the step to a card, unless that is full or another user must be pinged.

    Of the users whom it has `mentioned`, those stay so who are still awaited.
    """
    if set(step.prompt.users) - {step.part.actor}:
        return None
    # The end gets its own card.
    if any(isinstance(event, FightEnded) for event in step.part.events):
        return None
    prompt, awaited = step.prompt, step.prompt.awaited - {step.part.actor}
    kept = [user for user in mentioned if user in awaited]
    if kept:
        waiting = small("Es fehlt noch: " + " ".join(f"<@{user}>" for user in kept))
        prompt = replace(prompt, lines=[*prompt.lines, waiting])
    message = _unless_full([*earlier, step.part], step.world, prompt)
    return message and replace(message, pings=[*message.pings, *kept])


def handed_over(earlier: Sequence[Part], step: CardStep) -> tuple[Message, StepCard] | None:
    """Returns the old card with the end of its turn and a new one with the next, if it can."""
    head, tail = halves(step.part)
    if not (tail.events and any(as_lines(kept_line(event, CHANNEL)) for event in head.events)):
        return None
    if not (left := _unless_full([*earlier, head], step.world)):
        return None
    new = card([tail], step.world, step.prompt)
    return left, StepCard(**vars(new), step=replace(step, part=tail))


def halves(part: Part) -> tuple[Part, Part]:
    """Splits a part where its last turn or run begins."""
    events = [event for event in part.events if event.seen_by() == "all"]
    cut = _last_opening(events)
    return replace(part, events=events[:cut]), replace(part, events=events[cut:])


def _last_opening(events: Sequence[Event]) -> int:
    """Finds where the last turn begins, with its round's heading. Gegner in a row count as one."""
    cut, heading, in_a_run = 0, None, False
    for at, event in enumerate(events):
        if isinstance(event, RoundStarted):
            heading, in_a_run = at, False
        elif isinstance(event, TurnStarted):
            if not (in_a_run and event.who.foe):
                cut = at if heading is None else heading
            heading, in_a_run = None, event.who.foe
        elif isinstance(attack := kept_line(event, CHANNEL), AttackLine):
            in_a_run = attack.who.foe
    return cut


def _unless_full(
    parts: Sequence[Part], world: World, prompt: Prompt | None = None
) -> Message | None:
    message = card(parts, world, prompt)
    return message if len(parts) <= MAX_PARTS and length(message.text) <= _FULL else None


def _offers(part: Part, world: World, later: Sequence[Part]) -> list[Offer]:
    """Returns the events' own buttons, which outlast the turn while their feature gives them."""
    is_overtaken = any(
        one.actor != part.actor or any(any(event.dice()) for event in one.events)
        for one in later
        if not one.is_undone
    )
    outcome = Outcome(part.ticket, part.actor, part.events, world)
    outcome = replace(outcome, is_followed=bool(later), is_overtaken=is_overtaken)
    public = [event for event in part.events if event.seen_by() == "all"]
    return offers_of(b for one in public for row in buttons(one, outcome, CHANNEL) for b in row)
