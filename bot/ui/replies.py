"""An action's outcome as messages: one for the channel, and before it maybe one for the actor."""

from discord import ButtonStyle

from bot.core.outcome import Outcome
from bot.store.journal import Entry
from bot.store.world import World
from bot.ui import sheets
from bot.ui.control import ShowUnposted
from bot.ui.lines import told
from bot.ui.message import MAX_ROWS, Message, Row, button
from bot.ui.prompt import buttons, next_prompt, questions
from bot.ui.text import shortened, small
from bot.ui.viewer import CHANNEL, Viewer, viewer_at

_QUOTED_LINES = 6


def replies(outcome: Outcome) -> list[Message]:
    private = [_for_actor(outcome)] if outcome.private else []
    public = [message] if (message := for_channel(outcome)) else []
    return [*private, *public, *questions(outcome)]


def done() -> Message:
    """In place of a private message whose button has led to a public result."""
    return Message("Erledigt.", private=True, replaces=True)


def cancelled() -> Message:
    return Message("Abgebrochen. Es bleibt alles, wie es ist.", private=True, replaces=True)


def _for_actor(outcome: Outcome) -> Message:
    viewer = viewer_at(outcome.world, outcome.actor)
    text, rows = _text(outcome, viewer), _buttons(outcome, viewer)
    return Message(text or "Erledigt.", rows, private=True)


def for_channel(outcome: Outcome) -> Message | None:
    if not (text := _text(outcome, CHANNEL)):
        return None
    prompt, table = next_prompt(outcome), outcome.world.table
    pings = list(dict.fromkeys(prompt.users)) if table and table.settings.pings else []
    lines = [*text.split("\n"), *prompt.lines]
    # Pings go behind the last line that is no subtext: the question, or whose turn it is.
    last = max((at for at, line in enumerate(lines) if not line.startswith("-# ")), default=-1)
    lines[last] += "".join(f" <@{user}>" for user in pings)
    text = "\n".join(lines)
    rows = [*_buttons(outcome, CHANNEL), *prompt.rows][:MAX_ROWS]
    return Message(text, rows, pings=pings, ticket=outcome.ticket if outcome.due else 0)


def belated(entry: Entry, world: World) -> Message | None:
    """A result that was saved but did not arrive, with the buttons that hold now."""
    if entry.status == "undone":
        return None
    outcome = Outcome(entry.id, entry.user, entry.events, world, prompts=entry.status == "change")
    if message := for_channel(outcome):
        message.text = f"{small('Nachgereicht')}\n{message.text}"
    return message


def struck(entry: Entry) -> Message:
    lines = told(entry.events, CHANNEL).splitlines()
    kept = [f"~~{line.replace('~~', '')}~~" for line in lines if not line.startswith("-# ")]
    return Message("\n".join([small("↩️ Zurückgenommen"), *kept]))


def _text(outcome: Outcome, viewer: Viewer) -> str:
    if not (text := told(outcome.events, viewer, outcome.actor)):
        return ""
    if undone := outcome.undone:
        first, *others = text.split("\n")
        lines = told(undone.events, viewer, undone.user).splitlines()
        quote = [f"> {shortened(line, 200)}" for line in lines if not line.startswith("-# ")]
        text = "\n".join([first, *quote[:_QUOTED_LINES], *others])
    figures = [outcome.world.figures[figure] for figure in outcome.sheets]
    shown = [sheets.sheet(outcome.world, f, viewer) for f in figures if viewer.sees(f.who)]
    return "\n\n".join([text, *shown])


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
    """The actor's own reply does not repeat those that the channel gets."""
    events = [
        event
        for event in outcome.events
        if viewer.reads(event, outcome.actor) and (viewer == CHANNEL or event.seen_by() != "all")
    ]
    return [row for event in events for row in buttons(event, outcome, viewer)][:MAX_ROWS]
