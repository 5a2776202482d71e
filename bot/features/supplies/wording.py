"""Changes to supplies, and why one is refused."""

from collections.abc import Iterable

from bot.features.supplies.events import SupplyChanged
from bot.ui.lines import line
from bot.ui.refusals import register
from bot.ui.text import escape, named
from bot.ui.viewer import Viewer
from rules.figure import Supply
from rules.supplies import written
from rules.supply_names import SupplyReason


def _amounts(supplies: Iterable[Supply]) -> str:
    return escape(", ".join(map(written, supplies)))


def _now(name: str, now: tuple[Supply, ...]) -> str:
    return str(now[0].count) if [one.name for one in now] == [name] else _amounts(now)


@line.register
def _changed(event: SupplyChanged, viewer: Viewer) -> str:
    first = event.by[0]
    cause = f" ({escape(event.cause)})" if event.cause else ""
    by = f"{'+' * (first.count > 0)}{_amounts(event.by)}"
    return f"{named(event.who)}: {by}{cause}, jetzt {_now(first.name, event.now)}"


register(
    {
        SupplyReason.TOO_MANY: "Eine Figur hat höchstens {limit} verschiedene Vorräte. Fasse "
        "welche zusammen, oder streich sie mit `/figur entfernen`.",
        SupplyReason.COUNT_TOO_HIGH: "Weiter als bis {limit} zähle ich nicht, und bei {name} "
        "stehen schon {count}. Nimm eine kleinere Menge.",
        SupplyReason.NOT_ENOUGH: "{name} hat {there}, das reicht nicht für {needed}.",
        SupplyReason.UNKNOWN_SUPPLY: "{name} hat nichts, das „{typed}“ heißt.{near} Im Vorrat: "
        "{there}.",
    }
)
