"""An action's outcome as messages: one for the channel, and before it maybe one for the actor."""

from discord import ButtonStyle

from bot.actions.events import Rolled, RolledInSecret, SeatAsked, SeatChanged, TableDissolved
from bot.actions.imports import RenewalAsked
from bot.actions.outcome import Outcome
from bot.actions.remarks import questions
from bot.store.journal import Entry
from bot.store.world import World
from bot.views import doubts, prompts, sheets
from bot.views.game_view import view_of
from bot.views.lines import told
from bot.views.message import MAX_ROWS, Message, Row, button
from bot.views.prompts import Prompt
from bot.views.text import shortened, small
from bot.views.viewer import CHANNEL, Viewer, viewer_at
from rules.events import FightEnded
from rules.wrestling import Challenged, Wrestled

_QUOTED_LINES = 6


def replies(outcome: Outcome) -> list[Message]:
    private = [_for_actor(outcome)] if outcome.private else []
    public = [message] if (message := for_channel(outcome)) else []
    return [*private, *public, *map(doubts.asked, questions(outcome.ticket, outcome.events)[:1])]


def done() -> Message:
    """In place of a private message whose button has led to a public result."""
    return Message("Erledigt.", private=True, replaces=True)


def cancelled() -> Message:
    return Message("Abgebrochen. Es bleibt alles, wie es ist.", private=True, replaces=True)


def _for_actor(outcome: Outcome) -> Message:
    text = _text(outcome, viewer_at(outcome.world, outcome.actor))
    kept = any(isinstance(e, Rolled) and e.audience == "actor" for e in outcome.events)
    rows = [[button("Allen zeigen", "zeigen", outcome.ticket)]] if kept else []
    return Message(text or "Erledigt.", rows, private=True)


def for_channel(outcome: Outcome) -> Message | None:
    if not (text := _text(outcome, CHANNEL)):
        return None
    prompt, table = _prompt(outcome), outcome.world.table
    pings = list(dict.fromkeys(prompt.users)) if table and table.settings.pings else []
    lines = [*text.split("\n"), *prompt.lines]
    # Pings go behind the last line that is no subtext: the question, or whose turn it is.
    last = max((at for at, line in enumerate(lines) if not line.startswith("-# ")), default=-1)
    lines[last] += "".join(f" <@{user}>" for user in pings)
    text = "\n".join(lines)
    rows = [*_requests(outcome), *prompt.rows][:MAX_ROWS]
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


def secret_roll(rolled: Rolled) -> Message:
    return Message(told([rolled], Viewer(is_gm=True)), private=True)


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


def _prompt(outcome: Outcome) -> Prompt:
    world = outcome.world
    for event in reversed(outcome.events):
        if isinstance(event, Challenged | Wrestled):
            return _match(world, event)
        if isinstance(event, FightEnded) and (hint := view_of(world.game).after_a_fight):
            return Prompt([small(hint)])
    if outcome.undone and world.scene.matches and not world.scene.round:
        return prompts.match(world, world.scene.matches[-1])
    return prompts.next_step(world, outcome.ticket) if outcome.prompts else Prompt()


def _match(world: World, event: Challenged | Wrestled) -> Prompt:
    challenger = event.who if isinstance(event, Challenged) else event.sides[0].who
    going = [match for match in world.scene.matches if match.figures[0] == challenger.id]
    return prompts.match(world, going[0]) if going else Prompt()


def _requests(outcome: Outcome) -> list[Row]:
    rows: list[Row] = []
    for event in outcome.events:
        if isinstance(event, RolledInSecret):
            rows.append([button("Ansehen", "ansehen", outcome.ticket)])
        elif isinstance(event, TableDissolved):
            rows.append([button("Tisch zurückholen", "zurueck", outcome.ticket)])
        elif isinstance(event, RenewalAsked):
            draft = "import-sl", event.draft, event.owner
            agree = button("Werte zulassen", *draft, 1, style=ButtonStyle.success)
            rows.append([agree, button("Ablehnen", *draft, 0)])
        elif isinstance(event, SeatChanged) and _could_join(outcome.world, event):
            ids = outcome.world.scene.fight, event.who.id
            label = f"{event.who.name} kämpft mit"
            rows.append([button(label, "beitreten", *ids, style=ButtonStyle.primary)])
        elif isinstance(event, SeatAsked):
            ids = event.who.id, outcome.ticket
            admit = button(
                f"{event.who.name} zulassen", "platz", *ids, 1, style=ButtonStyle.success
            )
            rows.append([admit, button("Ablehnen", "platz", *ids, 0)])
    return rows


def _could_join(world: World, event: SeatChanged) -> bool:
    figure = world.figures.get(event.who.id)
    is_there = event.now in ("seated", "active", "present") and figure and not figure.dead
    return bool(
        world.scene.round and is_there and not (event.who.foe or world.fight_of(event.who.id))
    )
