"""What became of a Zauberbuch, and why it stays as it is."""

from collections.abc import Sequence

from bot.features.spellbook.actions.pages import BookReason
from bot.features.spellbook.actions.shelf import ShelfReason
from bot.features.spellbook.events import SpellEntered, SpellsImported
from bot.importers.reasons import FileReason
from bot.ui.lines import line
from bot.ui.refusals import register
from bot.ui.text import bold, counted, escape, shortened, small
from bot.ui.viewer import Viewer

_COSTS = "`2 AP`, `2 AP je Ziel`, `1 AP je Grad` oder `AP: var`"


@line.register
def _entered(event: SpellEntered, viewer: Viewer) -> str:
    if not event.terms:
        return f"{bold(event.name)} steht nicht mehr im Zauberbuch."
    when = "wieder wie mitgeliefert" if event.reset else "jetzt so"
    return f"{bold(event.name)} steht {when} im Zauberbuch:\n{escape(event.terms)}"


@line.register
def _imported(event: SpellsImported, viewer: Viewer) -> str:
    counts = {"neu": event.added, "geändert": event.changed, "wie bisher": event.unchanged}
    lines = [
        f"**Zauberbuch:** {sum(counts.values())} Zauber gelesen",
        ", ".join(f"{count} {word}" for word, count in counts.items() if count),
    ]
    if event.asked:
        which = counted(event.asked, "Zauber", "Zaubern")
        lines.append(small(f"Bei {which} fragt `/zauber` nach den Kosten."))
    if event.without_cost:
        lines.append(small(f"Ohne Kosten, daher weggelassen: {_some(event.without_cost)}"))
    if event.left_out:
        lines.append(small(f"Nicht gelesen: {_some(event.left_out)}"))
    return "\n".join(lines)


def _some(names: Sequence[str]) -> str:
    shown = ", ".join(escape(shortened(name, 60)) for name in names[:10])
    return shown + (f" und {len(names) - 10} weitere" if len(names) > 10 else "")


register(
    {
        ShelfReason.FULL: "Das Zauberbuch hätte dann {count} eigene Zauber, und mehr als {limit} "
        "fasst es nicht. `/zauberbuch setzen` mit dem Wert `standard` streicht einen.",
        BookReason.UNKNOWN: "„{typed}“ steht nicht im Zauberbuch.{near} Die Spielleitung trägt "
        "einen Zauber mit `/zauberbuch setzen` ein.",
        BookReason.NOT_THE_TABLES: "Zu „{name}“ hat dieser Tisch nichts eingetragen, also gibt es "
        "nichts zurückzusetzen.",
        BookReason.NO_COST: f"Für {{name}} fehlen die Kosten. Schreib sie dazu, etwa {_COSTS}.",
        FileReason.NO_SPELLS: "In der Datei finde ich keine Zauber. Es gehen Kataloge aus MAGUS "
        "wie Arkanum.xml, und Tabellen (CSV, xlsx) mit einer Zeile je Zauber unter den "
        "Überschriften „Name“ und „AP“. `/zauberbuch export` gibt dir ein Muster.",
        FileReason.TOO_MANY_SPELLS: "In der Datei stehen {count} Zauber, und mehr als {limit} "
        "lese ich nicht. Streich die, die ihr nicht braucht.",
        FileReason.SPELL_TWICE: "{name} steht zweimal in der Datei, mit verschiedenen Werten. "
        "Streich eine Zeile, oder gib ihr einen anderen Namen.",
        FileReason.COLUMN_TWICE: "„{header}“ meint dasselbe wie eine Spalte davor. Benenne eine "
        "von beiden um, oder lösche sie.",
        FileReason.NO_COST: "Für {name} fehlen die Kosten. Trag sie unter „AP“ ein; `var` geht "
        "auch.",
        FileReason.BAD_COST: "Die Kosten „{text}“ von {name} kann ich nicht lesen. Es gehen etwa "
        "`2`, `2 je Ziel`, `1 je Grad`, `3-9` und `var`.",
        FileReason.BAD_TIME: "Die Zauberdauer „{text}“ kann ich nicht lesen. Es gehen etwa "
        "`Augenblick`, `10 s`, `2 min` und `1 h`.",
    }
)
