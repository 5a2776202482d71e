"""What an import does to known figures."""

from msgspec import Struct

from rules.events import Event
from rules.figure import Who


class KeptCount(Struct, frozen=True):
    """A supply of which the file has another count than the table."""

    name: str
    here: int
    in_file: int


class Difference(Struct, frozen=True):
    figure: int
    name: str
    before: tuple[str, ...]  # the entries that go
    after: tuple[str, ...]  # and those that come
    is_the_gms: bool = False  # a player could not set all of that
    needs_gm: bool = False  # and there is a GM to ask
    kept: tuple[KeptCount, ...] = ()
    is_other_file: bool = False  # than the one against which its changes are listed

    @property
    def changes_anything(self) -> bool:
        return bool(self.before or self.after)


class SheetRenewed(Event, frozen=True):
    who: Who
    difference: Difference


class FileNoted(Event, frozen=True):
    """It changed nothing, but changes are listed against it from now on."""

    who: Who


class RenewalAsked(Event, frozen=True):
    draft: int
    owner: int
    figures: tuple[Who, ...]
    differences: tuple[Difference, ...]


class RenewalTurnedDown(Event, frozen=True):
    owner: int
    names: tuple[str, ...]

    def users(self) -> set[int | None]:
        return {self.owner}
