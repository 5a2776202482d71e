"""Templates: what happened to them, and why not."""

from bot.features.templates.actions import TemplateReason
from bot.features.templates.events import TemplateDeleted, TemplateSaved, TemplatesImported
from bot.ui.lines import line
from bot.ui.refusals import register
from bot.ui.text import bold, counted, escape, small
from bot.ui.viewer import Viewer

_USE = small("In den Kampf holst du eine Vorlage mit `/kampf gegner`; dort genügt ihr Name.")


@line.register
def _saved(event: TemplateSaved, viewer: Viewer) -> str:
    verb = "ersetzt" if event.replaced else "gespeichert"
    return f"Vorlage {bold(event.name)} {verb}:\n{escape(', '.join(event.entries))}\n{_USE}"


@line.register
def _imported(event: TemplatesImported, viewer: Viewer) -> str:
    lines = [f"{counted(len(event.added + event.replaced), 'Vorlage', 'Vorlagen')} importiert."]
    if event.replaced:
        lines.append(f"Ersetzt: {escape(', '.join(event.replaced))}")
    return "\n".join([*lines, _USE])


@line.register
def _deleted(event: TemplateDeleted, viewer: Viewer) -> str:
    return f"Vorlage {bold(event.name)} gelöscht."


register(
    {
        TemplateReason.TOO_MANY: "Das wären {count} Vorlagen, und mehr als {limit} kannst du auf "
        "einem Server nicht haben. Schaff mit `/vorlage loeschen` Platz.",
        TemplateReason.UNKNOWN: "Eine Vorlage „{typed}“ hast du nicht.{near} Alle zeigt "
        "`/vorlage liste`.",
    }
)
