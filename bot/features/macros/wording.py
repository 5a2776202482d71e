"""Macros: what happened to them, and why not."""

from bot.features.macros.actions import MacroReason, spelling
from bot.features.macros.events import MacroDeleted, MacroSaved
from bot.ui.lines import line
from bot.ui.refusals import register
from bot.ui.text import bold, escape, listed, small
from bot.ui.viewer import Viewer


@line.register
def _saved(event: MacroSaved, viewer: Viewer) -> str:
    verb, typed = "ersetzt" if event.replaced else "gespeichert", spelling(event.name) or ""
    quotes = "" if typed == event.name else ", samt den Anführungszeichen"
    lines = [
        f"Makro {bold(event.name)} {verb}: {escape(event.expression)}",
        f"Zum Würfeln schreibst du bei `/wurf` {bold(typed)}{quotes}.",
    ]
    if event.needs:
        lines.append(small(f"Von deiner Figur braucht es: {listed(map(escape, event.needs))}."))
    if event.beaten_by:
        lines.append(
            f"⚠️ {bold(event.beaten_by)} hat einen Wert mit diesem Namen, und der geht vor."
        )
    return "\n".join(lines)


@line.register
def _deleted(event: MacroDeleted, viewer: Viewer) -> str:
    text = f"Makro {bold(event.name)} gelöscht. Es war: {escape(event.expression)}"
    if event.used_in:
        text += f"\n⚠️ Es steht noch in {listed(map(bold, event.used_in))}."
    return text


register(
    {
        MacroReason.TOO_MANY: "Mehr als {limit} Makros kannst du nicht haben. Schaff mit "
        "`/makro loeschen` Platz.",
        MacroReason.UNKNOWN: "Ein Makro „{typed}“ hast du nicht.{near} Alle zeigt `/makro liste`.",
        MacroReason.RESERVED_NAME: "„{word}“ steht in `/wurf` für eine Probe. Nimm einen Namen "
        "ohne dieses Wort.",
        MacroReason.NAME_IS_A_ROLL: "„{name}“ liest `/wurf` als Würfel oder Zahl. Nimm ein Wort "
        "als Namen, etwa Hieb.",
        MacroReason.UNUSABLE_NAME: "„{name}“ ließe sich in `/wurf` nicht schreiben. Nimm einen "
        "Namen aus Buchstaben, ohne `#`, Anführungszeichen und Gedankenstriche.",
        MacroReason.LOOP: "„{name}“ würde sich selbst aufrufen, direkt oder über ein anderes "
        "Makro. Meinst du den Wert einer Figur, dann gib dem Makro einen anderen Namen.",
    }
)
