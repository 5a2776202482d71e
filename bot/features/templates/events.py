"""What happens to a user's templates."""

from rules.events import Event


class TemplateSaved(Event, frozen=True):
    name: str
    entries: tuple[str, ...]  # as understood
    replaced: bool


class TemplatesImported(Event, frozen=True):
    added: tuple[str, ...]
    replaced: tuple[str, ...]


class TemplateDeleted(Event, frozen=True):
    name: str
