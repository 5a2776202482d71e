"""What happens to a figure's sheet, and what is remarked on it."""

from rules.events import Event
from rules.figure import Who
from rules.remarks import Remarks


class FigureAmended(Event, frozen=True):
    who: Who
    block: str
    # The entries of its stat block that went and came. Older events know only the block.
    before: tuple[str, ...] | None = None
    after: tuple[str, ...] = ()


class ValueDropped(Event, frozen=True):
    who: Who
    name: str


class FigureDeleted(Event, frozen=True):
    who: Who


class BlockRead(Event, frozen=True):
    """For figures that share one stat block, or for a template."""

    remarks: Remarks
    figures: tuple[Who, ...] = ()
    template: str = ""
    preset: str = ""  # by which the template was read


class DoubtSettled(Event, frozen=True):
    entry: str
    choice: str
    figures: tuple[Who, ...] = ()
    template: str = ""
