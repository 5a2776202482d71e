"""`/vorrat zeigen`."""

from collections.abc import Sequence

from bot.features.imports.views.messages import since_import_button
from bot.features.supplies.actions import Stock
from bot.ui import supplies
from bot.ui.message import Message
from bot.ui.sheets import COLOUR
from bot.ui.text import escape, small
from rules.supply_names import is_short_form, parted


def shown(stocks: Sequence[Stock]) -> Message:
    first, *others = stocks
    lines = [line for stock in stocks for line in _lines(stock)]
    if not any(stock.supplies for stock in stocks):
        lines.append(small("`/vorrat aendern` trägt Geld, Pfeile oder einen Heiltrunk (1W6) ein."))
    rows = [[since_import_button(first.figure)]] if first.has_file and not others else []
    return Message("\n".join(lines), rows, private=True, accent=COLOUR)


def _lines(stock: Stock) -> list[str]:
    """What a fight may need comes before the rest of the gear."""
    there = sorted(stock.supplies, key=lambda one: one.count == 1 and not parted(one.name)[1])
    gone = [escape(one.name) for one in there if not (one.count or is_short_form(one.name))]
    lines = [f"### {escape(stock.figure.name)}", *supplies.lines(there)]
    if gone:
        lines.append(small(f"Aufgebraucht: {' · '.join(gone)}"))
    return lines if there else [*lines, "Noch nichts im Vorrat."]
