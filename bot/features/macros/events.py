"""What happens to a user's macros."""

from rules.events import Event


class MacroSaved(Event, frozen=True):
    name: str
    expression: str
    replaced: bool
    needs: tuple[str, ...]  # values that a sheet has to give
    beaten_by: str  # the active figure, if it has a value of that name


class MacroDeleted(Event, frozen=True):
    name: str
    expression: str
    used_in: tuple[str, ...]
