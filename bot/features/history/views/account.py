"""The last evening or the last fight in a few lines, from what the whole table has seen."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from msgspec.structs import replace

from bot.features.history.views import fights
from bot.features.history.views.fights import Fight
from bot.features.history.views.log import day
from bot.features.tables import events as tables
from bot.features.undo.events import Restored, Undone
from bot.store.journal import Entry
from bot.ui.message import MAX_TEXT, Accent, Message, length
from bot.ui.story import Part, gist
from bot.ui.text import counted, small
from bot.ui.viewer import CHANNEL
from rules.events import Event, Status
from rules.game import Check

_BREAK = 6 * 3600  # seconds without play that end an evening
_STRAY = 5  # rolls
_LINES_OF_AN_ENTRY = 4
_ROOM = MAX_TEXT - 300  # the rest is for the heading and the notes
_SETTING_UP = (tables.TableSet, tables.SettingsChanged, tables.TempoSet, tables.SeatChanged)
_WHOLE_LOG = "Alles steht in `/protokoll`."


def last_fight(newest_first: Iterable[Entry]) -> Message:
    if not (fight := fights.last(_standing(newest_first))):
        return Message("Hier gab es noch keinen Kampf. `/kampf start` beginnt einen.", private=True)
    return _card([*fight.heading(), small(_when(fight.entries))], fight.course(), [])


def last_evening(newest_first: Iterable[Entry]) -> Message:
    if not (entries := _evening(_standing(newest_first))):
        return Message("Hier ist noch nichts geschehen, was alle gesehen haben.", private=True)
    passages: list[str] = []
    checks: list[Check] = []
    for one in fights.grouped(entries):
        if isinstance(one, Fight):
            passages.append("\n".join(["", *one.heading(), *one.casualties(), ""]))
            continue
        own = [check for event in one.events for check in event.find(Check) if check.operator]
        checks += own
        if one.status == "change" or any(check.critical for check in own):
            passages.append(_told(one))
    passed = sum(check.success for check in checks)
    tally = f"🎲 {counted(len(checks), 'Probe', 'Proben')}, davon {passed} gelungen"
    head = ["📜 **Der letzte Abend**", small(_when(entries))]
    return _card(head, list(filter(None, passages)), [tally] * bool(checks))


def _standing(entries: Iterable[Entry]) -> Iterator[Entry]:
    """What counts, without the going back and forth."""
    for entry in entries:
        events = tuple(event for event in entry.events if CHANNEL.reads(event, None))
        if events and entry.status != "undone" and not isinstance(events[0], Undone | Restored):
            yield replace(entry, events=events)


def _evening(newest_first: Iterable[Entry]) -> list[Entry]:
    """Oldest first. A few stray rolls make no evening."""
    found: list[Entry] = []
    for entry in newest_first:
        if found and found[-1].time - entry.time > _BREAK:
            if len(found) > _STRAY or any(one.status == "change" for one in found):
                break
            found = []
        found.append(entry)
    return found[::-1]


def _told(entry: Entry) -> str:
    lines = gist(Part(entry.id, entry.user, list(filter(_is_news, entry.events))), CHANNEL)
    return "\n".join(lines[:_LINES_OF_AN_ENTRY]) + " …" * (len(lines) > _LINES_OF_AN_ENTRY)


def _is_news(event: Event) -> bool:
    return event.vitals.down if isinstance(event, Status) else not isinstance(event, _SETTING_UP)


def _when(entries: Sequence[Entry]) -> str:
    first, last = (datetime.fromtimestamp(entries[at].time).astimezone() for at in (0, -1))
    until = f"{last:%H:%M}" if last.date() == first.date() else f"{last:%d.%m., %H:%M}"
    return f"{day(first)}, {first:%H:%M} bis {until}"


def _card(head: list[str], passages: list[str], foot: list[str]) -> Message:
    """What does not fit goes: the oldest first, and what stands apart, as a fight does, last."""
    kept, size = dict(enumerate(passages)), sum(length(text) + 1 for text in passages)
    for at in sorted(kept, key=lambda at: passages[at].startswith("\n")):
        if size > _ROOM:
            size -= length(kept.pop(at)) + 1
    left_out = len(passages) - len(kept)
    note = f"{counted(left_out, 'Eintrag fehlt', 'Einträge fehlen')} hier. " * bool(left_out)
    text = "\n".join([*head, *kept.values(), *foot]).replace("\n\n\n", "\n\n").rstrip()
    return Message(f"{text}\n{small(note + _WHOLE_LOG)}", private=True, accent=Accent.INFO)
