"""Turns an outcome into messages: one for the channel, and before it maybe one for the actor."""

from dataclasses import replace

from discord import ButtonStyle

from bot.core.play import Outcome
from bot.store.journal import Entry
from bot.store.world import World
from bot.ui import sheets
from bot.ui.message import MAX_ROWS, Accent, Message, Row, ShowUnposted, button
from bot.ui.telling import cards
from bot.ui.telling.story import Part, Story, gist, story
from bot.ui.text import shortened, small
from bot.ui.viewer import CHANNEL, Viewer, viewer_at
from bot.ui.wording import buttons, next_prompt, questions
from rules.model.figure import Figure

_QUOTED_LINES = 6


def replies(outcome: Outcome) -> list[Message]:
    public = [message] if (message := for_channel(outcome)) else []
    private = [_for_actor(outcome, has_public=bool(public))] if outcome.private else []
    return [*private, *public, *questions(outcome)]


def done() -> Message:
    """Replaces a private message whose button has led to a public result."""
    return Message("Erledigt.", private=True, replaces=True)


def cancelled() -> Message:
    return Message("Abgebrochen. Es bleibt alles, wie es ist.", private=True, replaces=True)


def _for_actor(outcome: Outcome, has_public: bool) -> Message:
    viewer = viewer_at(outcome.world, outcome.actor)
    lines, rows = _story(outcome, viewer).lines, _buttons(outcome, viewer)
    if has_public and not rows and lines == _story(outcome, CHANNEL).lines:
        return receipt()  # The channel's message says it all.
    text = "\n".join(lines) or "Erledigt."
    return Message(text, rows, private=True, accent=_accent(outcome, viewer))


def for_channel(outcome: Outcome) -> Message | None:
    if not any(event.seen_by() == "all" for event in outcome.events):
        return None
    prompt, world = next_prompt(outcome), outcome.world
    pings = list(dict.fromkeys(prompt.users)) if world.table and world.table.settings.pings else []
    prompt, ticket = replace(prompt, users=pings), outcome.ticket if outcome.due else 0
    if not (told := _story(outcome, CHANNEL)).lines:
        return None
    if ticket and cards.is_step(outcome, prompt):
        part, undoes = _part(outcome), bool(outcome.undone) or outcome.replays
        card = replace(cards.card_of(told, [part], world, prompt), ticket=ticket)
        return cards.StepCard(**vars(card), step=cards.CardStep(part, world, prompt, undoes))
    rows = [*_buttons(outcome, CHANNEL), *prompt.rows][:MAX_ROWS]
    accent = _accent(outcome, CHANNEL)
    return Message(
        prompt.under(told.lines), rows, pings=pings, call=prompt.call, ticket=ticket, accent=accent
    )


def belated(entry: Entry, world: World) -> Message | None:
    """Draws a result that was saved but did not arrive, with the buttons that hold now."""
    if entry.status == "undone":
        return None
    prompts = entry.status == "change"
    outcome = Outcome(entry.id, entry.user, entry.events, world, due=True, prompts=prompts)
    if message := for_channel(outcome):
        message.text = f"{small('Nachgereicht')}\n{message.text}"
    return message


def struck(entry: Entry) -> Message:
    """Draws an undone entry as a card, because the message that it replaces may be one."""
    part = Part(entry.id, entry.user, entry.events, is_undone=True)
    return Message(story([part], CHANNEL).text or small("↩️ Zurückgenommen"), accent=Accent.PLAIN)


def unstruck(entry: Entry, world: World) -> Message | None:
    """Draws a restored entry with its own buttons. The prompt stands under the undo's reply."""
    message = for_channel(Outcome(entry.id, entry.user, entry.events, world))
    return message and replace(message, accent=message.accent or Accent.PLAIN)


def _part(outcome: Outcome) -> Part:
    return Part(outcome.ticket, outcome.actor, outcome.events)


def _story(outcome: Outcome, viewer: Viewer) -> Story:
    """Tells the outcome with the entry that it has undone, and with its sheets."""
    told = story([_part(outcome)], viewer)
    if not (lines := told.lines):
        return told
    if quoted := outcome.restored or outcome.undone:
        former = gist(Part(quoted.id, quoted.user, quoted.events), viewer)
        quote = [f"> {shortened(line, 200)}" for line in former]
        lines[1:1] = quote[:_QUOTED_LINES] + [""] * bool(quote)
    for figure in _sheets(outcome, viewer):
        lines += ["", sheets.on_one_screen(outcome.world, figure, viewer)[0]]
    return Story(lines, told.accent)


def _sheets(outcome: Outcome, viewer: Viewer) -> list[Figure]:
    figures = [outcome.world.figures[figure] for figure in outcome.sheets]
    return [figure for figure in figures if viewer.sees(figure.who)]


def _accent(outcome: Outcome, viewer: Viewer) -> int | None:
    return sheets.COLOUR if _sheets(outcome, viewer) else None


def receipt() -> Message:
    return Message("Erledigt. Deine Eingaben siehst nur du.", private=True)


def cannot_post(ticket: int) -> Message:
    text = (
        "Das ist gespeichert, aber ich darf in diesem Kanal nicht von mir aus schreiben. "
        "Mit dem Knopf sehen alle das Ergebnis, ohne deine Eingaben.\n"
        "-# Ohne Knopf geht es, wenn ich Mitglied des Servers bin und hier die Rechte "
        "„Kanal ansehen“ und „Nachrichten senden“ habe."
    )
    show = button("Im Kanal zeigen", ShowUnposted(ticket), style=ButtonStyle.primary)
    return Message(text, [[show]], private=True)


def _buttons(outcome: Outcome, viewer: Viewer) -> list[Row]:
    """Returns the events' buttons. The actor's reply does not repeat those of the channel."""
    events = [
        event
        for event in outcome.events
        if viewer.reads(event, outcome.actor) and (viewer == CHANNEL or event.seen_by() != "all")
    ]
    rows = [row for event in events for row in buttons(event, outcome, viewer)]
    rows += [sheets.on_one_screen(outcome.world, f, viewer)[1] for f in _sheets(outcome, viewer)]
    return list(filter(None, rows))[:MAX_ROWS]
