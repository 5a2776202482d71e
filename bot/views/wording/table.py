"""What happens at a table beside the game itself."""

from bot.actions import events
from bot.views import tables
from bot.views.game_view import preset_titles
from bot.views.lines import line
from bot.views.text import bold, escape, listed, named, shortened
from bot.views.viewer import Viewer

_SEATS = {
    "seated": "sitzt jetzt am Tisch.",
    "active": "ist jetzt die aktive Figur.",
    "present": "ist wieder dabei.",
    "absent": "ist abwesend: kein Kampf, kein Schlaf, keine Punkte.",
    "dismissed": "verlässt den Tisch. Die Figur bleibt erhalten; `/figur waehlen` holt sie zurück.",
    "turned_away": "bekommt keinen Platz an diesem Tisch.",
    "set_aside": "gehört zum alten Spiel und verlässt den Tisch. Die Figur bleibt erhalten.",
    "waiting": "wartet auf einen Tisch. Den richtet die Spielleitung mit `/tisch einrichten` ein.",
}


@line.register
def _table_set(event: events.TableSet, viewer: Viewer) -> str:
    return (
        f"Der Tisch ist eingerichtet: **{preset_titles()[event.preset]}**, geleitet von "
        f"{bold(event.gm_name)}. Wer mitspielt, legt mit `/figur neu` eine Figur an."
    )


@line.register
def _table_dissolved(event: events.TableDissolved, viewer: Viewer) -> str:
    return "Der Tisch ist aufgelöst, die Figuren bleiben erhalten."


@line.register
def _gm_changed(event: events.GmChanged, viewer: Viewer) -> str:
    return f"Die Spielleitung hat jetzt {tables.gm(event.gm)}."


@line.register
def _settings_changed(event: events.SettingsChanged, viewer: Viewer) -> str:
    return f"Einstellungen: {tables.settings(event.settings)}"


@line.register
def _seat_changed(event: events.SeatChanged, viewer: Viewer) -> str:
    return f"{named(event.who)} {_SEATS[event.now]}"


@line.register
def _seat_asked(event: events.SeatAsked, viewer: Viewer) -> str:
    return f"{named(event.who)} bittet um einen Platz am Tisch. Die Spielleitung entscheidet."


@line.register
def _figure_amended(event: events.FigureAmended, viewer: Viewer) -> str:
    values = f": {escape(shortened(event.block, 600))}" if viewer.sees(event.who) else "."
    return f"Neue Werte für {named(event.who)}{values}"


@line.register
def _value_dropped(event: events.ValueDropped, viewer: Viewer) -> str:
    return f"Bei {named(event.who)} ist {escape(event.name)} gestrichen."


@line.register
def _figure_renamed(event: events.FigureRenamed, viewer: Viewer) -> str:
    return f"{bold(event.former)} heißt jetzt {named(event.who)}."


@line.register
def _figure_deleted(event: events.FigureDeleted, viewer: Viewer) -> str:
    return f"{named(event.who)} ist gelöscht."


@line.register
def _foes_added(event: events.FoesAdded, viewer: Viewer) -> str:
    foes = listed(map(named, event.foes))
    if event.hidden:
        return f"Verborgen bis `/kampf aufdecken`: {foes}"
    return (
        f"Vorbereitet und bis `/kampf start` verborgen: {foes}"
        if event.prepared
        else f"Neu: {foes}"
    )


@line.register
def _preparation_dropped(event: events.PreparationDropped, viewer: Viewer) -> str:
    return "Die vorbereiteten Gegner sind entfernt."


@line.register
def _still_fighting(event: events.StillFighting, viewer: Viewer) -> str:
    return f"{named(event.who)} kämpft gerade woanders und schläft nicht."


@line.register
def _undone(event: events.Undone, viewer: Viewer) -> str:
    return f"↩️ Zurückgenommen: {escape(event.command)} von {bold(event.user_name)}"
