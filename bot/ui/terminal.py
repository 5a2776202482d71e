"""Holds the texts that the host reads in the terminal. Errors name their cause and the way out."""

_PORTAL = "https://discord.com/developers/applications"
_GET_TOKEN = (
    f"Das Token bekommst du auf {_PORTAL}:\n"
    "Öffne deine Anwendung (oder lege mit „New Application“ eine an)\n"
    "und wähle unter „Bot“ „Reset Token“."
)
_URLS = "sqlite:///kampfrunde.db oder postgresql://name:passwort@rechner/datenbank"

ASK_TOKEN = f"Der Bot braucht ein Token von Discord (DISCORD_TOKEN).\n{_GET_TOKEN}"
TOKEN_PROMPT = "Token einfügen und Enter drücken (die Eingabe bleibt unsichtbar): "
SAVE_PROMPT = "Für den nächsten Start in .env speichern? [J/n] "
YES = ("", "j", "ja", "y", "yes")
TOKEN_SAVED = "Das Token steht jetzt in .env. Gib diese Datei nicht weiter."
NO_TOKEN = (
    "DISCORD_TOKEN fehlt. Setze die Umgebungsvariable, oder schreibe in die Datei .env "
    f"in diesem Ordner die Zeile DISCORD_TOKEN=dein-token.\n{_GET_TOKEN}"
)
WRONG_TOKEN = (
    "Discord lehnt das Token ab. Berichtige DISCORD_TOKEN in der Datei .env oder in der "
    "Umgebung (die Umgebung geht vor). Gemeint ist das Bot-Token, nicht das Client Secret.\n"
    f"{_GET_TOKEN}"
)

ENV_NOT_TEXT = "Die Datei .env ist kein UTF-8-Text. Speichere sie im Editor als UTF-8."
BAD_SETTING = "{name} ist ungültig. Erwartet wird {expected}."
EXPECTED = {
    "DATABASE_URL": f"eine Adresse wie {_URLS}",
    "SHARD_COUNT": "die Zahl aller Shards, mindestens 1",
    "SHARD_IDS": "eine Liste wie 0,1,2, zusammen mit SHARD_COUNT und jede Zahl kleiner als dieses",
    "FLOOD_LIMIT": "eine ganze Zahl: Befehle je Nutzer in 10 Sekunden, oder 0 für keine Grenze",
    "BACKUPS_KEPT": "eine ganze Zahl: wie viele tägliche Sicherungen bleiben, oder 0 für keine",
    "LOG_LEVEL": "DEBUG, INFO, WARNING oder ERROR",
}
BAD_URL = f"Das ist keine Adresse einer Datenbank. Erwartet wird {_URLS}."
NO_DRIVER = (
    "Für PostgreSQL fehlt der Treiber. Starte im Ordner des Projekts mit "
    "„uv run --extra postgres kampfrunde“, oder installiere ihn mit\n"
    "{python} -m pip install '.[postgres]'"
)

NO_FOLDER = (
    "Den Ordner {folder} für die Datenbank gibt es nicht. Lege ihn an oder ändere DATABASE_URL."
)
NO_DATABASE = (
    "Unter {database} gibt es noch keine Daten. Wechsle in den Ordner, in dem der Bot läuft, "
    "oder setze DATABASE_URL."
)
IN_USE = "Mit {database} läuft schon ein Bot. Beende ihn zuerst (Strg+C oder systemctl stop)."
NEWER = (
    "{database} stammt von einer neueren Version von kampfrunde (Format {revision}) und bleibt "
    "unverändert. Aktualisiere kampfrunde, oder hole mit „kampfrunde restore“ eine ältere "
    "Sicherung zurück."
)
FOREIGN = (
    "{database} enthält Daten eines anderen Programms und bleibt unverändert. "
    "Gib eine Datenbank von kampfrunde oder eine neue, leere an."
)
DAMAGED = (
    "{database} ist beschädigt oder keine Datenbank. Prüfe den Pfad, oder hole mit "
    "„kampfrunde restore“ eine heile Sicherung zurück."
)
DATABASE_FAILED = (
    "Die Datenbank {database} lässt sich nicht benutzen: {cause}\n"
    "Prüfe die Adresse (DATABASE_URL), die Zugriffsrechte, den freien Speicherplatz und "
    "bei PostgreSQL, ob der Server läuft."
)
FILE_FAILED = (
    "{file} lässt sich nicht lesen oder schreiben: {cause}\n"
    "Prüfe den Pfad, die Zugriffsrechte und den freien Speicherplatz."
)

CREATED = "Neue Datenbank angelegt: {database}"
MIGRATED = "Die Datenbank ist auf dem neuen Stand. Der alte liegt in {backup}."
JOURNAL_DAMAGED = (
    "Beschädigte Einträge im Protokoll von {database}: {count}. Sie werden übersprungen, und "
    "/zurueck endet an ihnen. Prüfe den Datenträger. Spielt weiter, oder hole mit "
    "„kampfrunde restore“ eine ältere Sicherung zurück."
)
BACKED_UP = "Gesichert: {file}"
FILE_EXISTS = "{file} gibt es schon. Wähle einen anderen Namen."
DAILY_FAILED = "Die tägliche Sicherung schlug fehl; nächster Versuch in einer Stunde. %s"
NO_BACKUPS = "In {folder} liegt keine Sicherung. Gib die Datei an: kampfrunde restore DATEI"
WHICH_BACKUP = (
    "Welche Sicherung? Rufe „kampfrunde restore DATEI“ mit einer von diesen auf:\n{files}"
)
NO_BACKUP = "{file} ist keine Sicherung von kampfrunde. „kampfrunde restore“ zeigt die vorhandenen."
SAME_DATABASE = "{database} ist die Datenbank des Bots selbst. Gib eine andere an."
NEWER_IN_THE_WAY = (
    "{database} stammt von einer neueren Version und bleibt unverändert. "
    "Lege für die Sicherung eine leere Datenbank an und trage sie in DATABASE_URL ein."
)
SET_ASIDE = "Der bisherige Stand liegt in {file}."
RESTORED = "{file} ist zurückgeholt. Du kannst den Bot wieder starten."
NOT_EMPTY = "In {database} stehen schon Daten; nichts wurde kopiert. Gib eine leere Datenbank an."
COPY_DIFFERS = (
    "Die Kopie der Tabelle {table} weicht vom Original ab und wurde verworfen. "
    "Prüfe, ob die Zieldatenbank UTF-8 verwendet."
)
COPIED = (
    "{rows} Zeilen nach {database} kopiert und geprüft. Das Original bleibt, wie es ist.\n"
    "Trage jetzt die neue Adresse als DATABASE_URL ein und starte den Bot."
)
STAYS_OPEN = "Andere Konten dieses Rechners haben Zugriff auf %s (%s). Ändere das mit chmod 600."
BAD_USER = (
    "„{typed}“ ist keine Nutzer-ID. Sie besteht nur aus Ziffern; Discord zeigt sie im "
    "Entwicklermodus unter „Nutzer-ID kopieren“."
)
START_FIRST = "{database} hat noch das alte Format. Starte den Bot einmal, und lösche danach."
ERASE = (
    "Nutzer {user}. Figuren: {figures}, Einträge im Protokoll: {entries}.\n"
    "Alle seine Daten auf allen Servern endgültig löschen? [j/N] "
)
ERASE_UNKNOWN = (
    "Zu Nutzer {user} ist nichts gespeichert; prüfe die ID.\n"
    "Trotzdem vormerken, damit auch keine Sicherung seine Daten zurückbringt? [j/N] "
)
NOT_ERASED = "Nichts wurde gelöscht. Antworte mit „j“, oder gib --ja an."
ERASED = "Zu Nutzer {user} ist nichts mehr gespeichert, auch nicht nach einem „kampfrunde restore“."

INVITE = "Angemeldet als {name}. Mit diesem Link lädst du den Bot auf deinen Server ein:\n{link}"
REGISTERED = "Die Befehle sind bei Discord eingetragen."
NOT_REGISTERED = (
    "Discord hat die Befehle nicht angenommen: %s\nEs gelten die bisherigen, und der nächste Start "
    f"versucht es wieder. Prüfe auf {_PORTAL} unter „Installation“, ob „User Install“ und "
    "„Guild Install“ angehakt sind."
)
READY = "Der Bot läuft. Probiere in Discord /hilfe. Strg+C beendet ihn."
STOPPING = "Laufende Befehle werden noch beantwortet …"
STOPPED = "Der Bot ist beendet. Alles ist gespeichert."
NO_DISCORD = (
    "Discord ist nicht erreichbar: {cause}\nPrüfe die Internetverbindung und starte den Bot neu."
)
_UNTRUSTED = "Python kann das Zertifikat von Discord nicht prüfen: {cause}\n"
CERTIFICATES = (
    f"{_UNTRUSTED}Prüfe Datum und Uhrzeit des Rechners, und ob die Stammzertifikate des Systems "
    "installiert und aktuell sind (unter Linux das Paket ca-certificates)."
)
CERTIFICATES_MACOS = (
    f"{_UNTRUSTED}Öffne im Finder unter „Programme“ den Ordner deiner Python-Version, starte dort "
    "„Install Certificates.command“ und danach den Bot. Hilft das nicht, prüfe Datum und Uhrzeit."
)
RECONNECTING = "Die Verbindung zu Discord ist gestört ({cause}). Der Bot versucht es weiter."
DATABASE_IN_PLAY = (
    "Ein Befehl scheiterte an der Datenbank: %s. Prüfe den freien Speicherplatz, ob ein anderes "
    "Programm sie sperrt, und bei PostgreSQL, ob der Server läuft. Ob sie beschädigt ist, "
    "sagt „kampfrunde doctor“."
)
REPLY_FAILED = "Eine Antwort kam nicht bei Discord an (%s). Öffentliches reicht der Bot nach."
POST_REFUSED = (
    "Ein Ergebnis lässt sich im Kanal %s nicht nachreichen (%s). Es steht im /protokoll. "
    "Prüfe, ob der Bot dort schreiben darf."
)
WRONG_SHARDS = (
    "Discord lehnt die Aufteilung in Shards ab. Prüfe SHARD_IDS und SHARD_COUNT, "
    "oder lass beide weg."
)
TURNED_AWAY = (
    "Discord hat die Verbindung mit dem Code {code} beendet. Starte den Bot neu; "
    "hilft das nicht, aktualisiere kampfrunde."
)
NO_DEMO = (
    "Für die Demo fehlt SimCord. Rufe im Ordner des Projekts "
    "„uv run --extra demo kampfrunde demo“ auf, oder\n{python} -m pip install '.[demo]'"
)
UNEXPECTED = (
    "Unerwarteter Fehler: {cause}\n"
    "Mit LOG_LEVEL=DEBUG siehst du die Einzelheiten für einen Fehlerbericht."
)

HELP = "Würfel- und Kampfbot für Midgard und FFW. Ohne Befehl startet der Bot."
HELP_BACKUP = "Sichert die Datenbank in eine Datei, auch während der Bot läuft."
HELP_BACKUP_FILE = "Datei oder Ordner; sonst der Ordner der Sicherungen."
HELP_RESTORE = "Holt eine Sicherung zurück. Der bisherige Stand wird vorher gesichert."
HELP_RESTORE_FILE = "Die Sicherung; ohne Angabe werden die vorhandenen aufgezählt."
HELP_COPY = "Kopiert alle Daten in eine leere Datenbank und prüft die Kopie."
HELP_COPY_URL = "Das Ziel, etwa postgresql://name:passwort@rechner/datenbank."
HELP_ERASE = "Löscht alle Daten eines Nutzers wie /daten loeschen, auch während der Bot läuft."
HELP_ERASE_USER = "Seine ID bei Discord."
HELP_ERASE_YES = "Löscht ohne Rückfrage."
HELP_DOCTOR = "Prüft Token, Installation, Rechte, Datenbank und Uhr, und sagt, was zu tun ist."
HELP_CHECK = "Zeigt, was der Bot aus einer Datei lesen würde, ohne etwas zu speichern."
HELP_CHECK_FILE = "Die Datei, die du importieren möchtest."
HELP_CHECK_RULES = "Das Regelwerk, etwa midgard5 oder ffw; sonst entscheidet die Datei."
HELP_DEMO = "Spielt im Terminal an einem fertigen Tisch, ohne Discord und ohne Token."
HELP_DEMO_RULES = "Das Regelwerk, an dessen Tisch du beginnst, etwa ffw."
HELP_DEMO_BROWSER = "Im Browser statt im Terminal spielen."
HELP_DEMO_EMPTY = "Beginnt in einem Kanal ohne Tisch und ohne Figuren."
