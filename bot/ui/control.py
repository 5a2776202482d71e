"""What a button, menu or form means. Its id carries all of that, so it outlives a restart."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct, convert
from msgspec.structs import astuple


class Control(Struct, array_like=True):
    """A subclass's tag and then its fields make the id: `kr:weiter:7`.

    A field that is added later needs a default. At the id's end, defaults are left out.
    """

    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def read(cls, ids: Sequence[str]) -> Self:
        return convert([cls.verb(), *ids], cls, strict=False)

    def ids(self) -> list[object]:
        values = list(astuple(self))
        for default in reversed(self.__struct_defaults__):
            if values[-1] != default:
                break
            values.pop()
        return [self.verb(), *(int(v) if isinstance(v, bool) else v for v in values)]


class Cancel(Control, tag="abbrechen"):
    """Leaves all as it is."""


class ShowUnposted(Control, tag="nachreichen"):
    """Shows a result that the bot was not allowed to post."""

    ticket: int


class UndoEntry(Control, tag="zurueck"):
    """Undoes that entry, if it is still the last change."""

    ticket: int
