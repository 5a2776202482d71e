"""What became of a stat block's entries, where that is not plain to see."""

from bot.actions.remarks import BlockRead, DoubtSettled
from bot.views.lines import line
from bot.views.text import bold, escape, listed, named, shortened
from bot.views.viewer import Viewer


def whose(event: BlockRead | DoubtSettled) -> str:
    if event.template:
        return f"der Vorlage {bold(event.template)}"
    return listed(map(named, event.figures))


@line.register
def _read(event: BlockRead, viewer: Viewer) -> str:
    if not all(map(viewer.sees, event.figures)):
        return ""
    remarks = event.remarks
    changes = [f"{change.name} {change.old} → {change.new}" for change in remarks.changes]
    means = [f"{mean.name} {mean.dice} → {mean.value}" for mean in remarks.means]
    topics = {
        "Geändert": changes,
        "Mittelwert statt Wurf": means,
        "Nur als Notiz übernommen": [shortened(note, 100) for note in remarks.notes],
    }
    return "\n".join(
        f"{title}: {' · '.join(map(escape, items))}" for title, items in topics.items() if items
    )


@line.register
def _settled(event: DoubtSettled, viewer: Viewer) -> str:
    if not all(map(viewer.sees, event.figures)):
        return ""
    return f"Bei {whose(event)} zählt „{escape(event.entry)}“ jetzt als {escape(event.choice)}."
