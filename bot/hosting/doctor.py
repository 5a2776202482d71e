"""`kampfrunde doctor` finds what keeps the bot from working, and says how to mend it."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Iterator
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import NamedTuple

import aiohttp
import discord
from sqlalchemy import URL

from bot.features.fight.views.tracker import RIGHTS
from bot.hosting.backups import journal_damage, require_sound
from bot.hosting.console import say, token_of
from bot.hosting.errors import NEEDS_THE_HOST, HostError, talking_to_discord
from bot.hosting.guard import known_format
from bot.hosting.registration import PERMISSIONS, add_app_lacks_member, invite_link
from bot.settings import Settings
from bot.store.address import file_of, shown
from bot.store.formats import known_formats
from bot.ui import terminal
from bot.ui.text import counted, listed
from rules.names import visible

_PORTAL = "https://discord.com/developers/applications/{application}"

FINE, HINT, FAULT, UNKNOWN = "ok", "Hinweis", "FEHLER", "offen"
DATABASE, TOKEN, INSTALLATION, BOT_RIGHTS, CLOCK = (
    "Datenbank",
    "Token",
    "Installation",
    "Rechte",
    "Uhr",
)
ALL_FINE = "Nichts steht dem Start im Weg."
TO_MEND = "Behebe, was als FEHLER markiert ist, und rufe „kampfrunde doctor“ noch einmal auf."
NOT_CHECKED = "Lässt sich erst prüfen, wenn die Anmeldung bei Discord gelingt."

DATABASE_FINE = "{database} ist bereit."
DATABASE_NEW = (
    "Unter {database} gibt es noch keine Daten; der erste Start legt sie an.\n"
    "Habt ihr schon gespielt, dann wechsle in den Ordner des Bots oder setze DATABASE_URL."
)
DATABASE_OLD = "{database} hat ein älteres Format. Der nächste Start sichert sie und stellt sie um."
READ_ONLY = "{file} ist schreibgeschützt. Gib dem Konto, unter dem der Bot läuft, das Schreibrecht."
DISK_FULL = "In {folder} sind nur noch {free} MiB frei. Schaffe Platz, sonst scheitern Befehle."

TOKEN_FINE = "Discord kennt den Bot als {name}."

INSTALLATION_FINE = "Die Einstellungen im Developer Portal passen."
ENDPOINT_SET = (
    "Discord schickt alle Befehle an eine Webadresse statt an den Bot.\n"
    f"Leere auf {_PORTAL}/information das Feld „Interactions Endpoint URL“."
)
CODE_GRANT = (
    f"Der Einladungslink funktioniert so nicht.\nSchalte auf {_PORTAL}/bot "
    "„Requires OAuth2 Code Grant“ aus."
)
KIND_MISSING = (
    f"Discord nimmt die Befehle so nicht an.\nHake auf {_PORTAL}/installation "
    "„User Install“ und „Guild Install“ an."
)
PUBLIC = (
    "Alle können den Bot auf ihre Server holen, und du speicherst dann deren Daten.\n"
    f"Ist er nur für euch, dann stelle auf {_PORTAL}/installation „Install Link“ auf „None“ und "
    f"schalte danach auf {_PORTAL}/bot „Public Bot“ aus."
)
NO_POLICY = (
    "Discord verlangt von jedem Bot eine Datenschutzerklärung, und es ist keine verlinkt.\n"
    f"Trage sie auf {_PORTAL}/information als „Privacy Policy URL“ ein. "
    "Nach dem nächsten Start zeigt /hilfe sie."
)
NO_MEMBER = (
    "„App hinzufügen“ bringt nur die Befehle auf einen Server, nicht den Bot.\n"
    "Der nächste Start berichtigt das."
)
NO_COMMANDS = "Discord kennt noch keine Befehle. Der nächste Start trägt sie ein."

RIGHTS_FINE = "Der Bot hat auf {servers} alles, was er braucht. Kanäle können davon abweichen."
NO_SERVER = "Der Bot ist noch auf keinem Server. Lade ihn mit diesem Link ein:\n{link}"
RIGHTS_MISSING = (
    "Auf „{server}“ fehlt dem Bot: {rights}.\n"
    "Gib das seiner Rolle in den Servereinstellungen, oder lade ihn noch einmal ein:\n{link}"
)

CLOCK_FINE = "Sie stimmt mit der von Discord überein."
CLOCK_UNTOLD = "Discord hat keine Uhrzeit genannt."
CLOCK_WRONG = (
    "Sie geht {seconds} Sekunden {way}. Der Bot läuft trotzdem, aber Protokoll, Erinnerungen und "
    "Sicherungen richten sich nach ihr.\nLass sie automatisch stellen: unter Windows und macOS in "
    "den Einstellungen bei „Datum und Uhrzeit“, unter Linux mit „timedatectl set-ntp true“."
)
AHEAD, BEHIND = "vor", "nach"

_LEAST_FREE = 50  # MiB
_CLOCK_TOLERANCE = 5  # seconds; Discord tells whole ones, and its answer takes a while
_SERVERS_A_PAGE = 200


class Finding(NamedTuple):
    verdict: str
    text: str


def examine(settings: Settings) -> int:
    """Returns the exit status, which is 0 if there is no fault."""
    try:
        database = _database(settings.database)
    except HostError as trouble:
        database = Finding(FAULT, str(trouble))
    found = {DATABASE: [database]} | asyncio.run(_at_discord(settings))
    for subject, of_it in found.items():
        for verdict, text in of_it:
            say(f"{verdict:8}{subject}: {text}".replace("\n", "\n" + " " * 8))
    has_faults = any(finding.verdict == FAULT for of_it in found.values() for finding in of_it)
    say(f"\n{TO_MEND if has_faults else ALL_FINE}")
    return NEEDS_THE_HOST if has_faults else 0


def _database(url: URL) -> Finding:
    if file := file_of(url):
        _require_room(file)
    if not (revision := known_format(url)):
        return Finding(HINT, DATABASE_NEW.format(database=shown(url)))
    require_sound(url)
    if revision != known_formats()[-1]:
        return Finding(HINT, DATABASE_OLD.format(database=shown(url)))
    if damage := journal_damage(url):
        return Finding(HINT, damage)
    return Finding(FINE, DATABASE_FINE.format(database=shown(url)))


def _require_room(file: Path) -> None:
    if not file.parent.is_dir():
        raise HostError(terminal.NO_FOLDER.format(folder=file.parent))
    for place in (file.parent, file):
        if place.exists() and not os.access(place, os.W_OK):
            raise HostError(READ_ONLY.format(file=place))
    if (free := shutil.disk_usage(file.parent).free // 2**20) < _LEAST_FREE:
        raise HostError(DISK_FULL.format(folder=file.parent, free=free))


async def _at_discord(settings: Settings) -> dict[str, list[Finding]]:
    """Checks without the gateway, so that a running bot is not disturbed."""
    subjects = (TOKEN, INSTALLATION, BOT_RIGHTS, CLOCK)
    found = {subject: [Finding(UNKNOWN, NOT_CHECKED)] for subject in subjects}

    async def compare_clocks(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        found[CLOCK] = [_clock(end.response.headers.get("Date"))]

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(compare_clocks)
    try:
        with talking_to_discord():
            async with discord.Client(
                intents=discord.Intents(guilds=True), http_trace=trace
            ) as client:
                await client.login(token_of(settings, may_ask=False))
                assert client.user and client.application
                name, application = client.user.name, client.application
                found[TOKEN] = [Finding(FINE, TOKEN_FINE.format(name=name))]
                has_commands = bool(await client.http.get_global_commands(application.id))
                found[INSTALLATION] = list(_installation(application, has_commands)) or [
                    Finding(FINE, INSTALLATION_FINE)
                ]
                found[BOT_RIGHTS] = _rights([s async for s in _servers(client)], application.id)
    except HostError as trouble:
        first_open = next(s for s in subjects if found[s][0].verdict == UNKNOWN)
        found[first_open] = [Finding(FAULT, str(trouble))]
    return found


def _installation(application: discord.AppInfo, has_commands: bool) -> Iterator[Finding]:
    has_both_kinds = application.guild_integration_config and application.user_integration_config
    for applies, verdict, text in (
        (application.interactions_endpoint_url, FAULT, ENDPOINT_SET),
        (application.bot_require_code_grant, FAULT, CODE_GRANT),
        (not has_both_kinds, FAULT, KIND_MISSING),
        (application.bot_public, HINT, PUBLIC),
        (add_app_lacks_member(application), HINT, NO_MEMBER),
        (not application.privacy_policy_url, HINT, NO_POLICY),
        (not has_commands, HINT, NO_COMMANDS),
    ):
        if applies:
            yield Finding(verdict, text.format(application=application.id))


async def _servers(client: discord.Client) -> AsyncIterator[tuple[str, discord.Permissions]]:
    """Avoids `fetch_guilds`, which drops the permissions that Discord sends along."""
    after = None
    while True:
        page = await client.http.get_guilds(_SERVERS_A_PAGE, after=after, with_counts=False)
        for server in page:
            yield server["name"], discord.Permissions(int(server["permissions"]))
        if len(page) < _SERVERS_A_PAGE:
            return
        after = page[-1]["id"]


def _rights(servers: list[tuple[str, discord.Permissions]], application: int) -> list[Finding]:
    link = invite_link(application)
    if not servers:
        return [Finding(HINT, NO_SERVER.format(link=link))]
    found = []
    for name, held in servers:
        missing = [f"„{RIGHTS[right]}“" for right, lacks in PERMISSIONS & ~held if lacks]
        if missing and not held.administrator:
            words = {"server": visible(name), "rights": listed(missing), "link": link}
            found.append(Finding(FAULT, RIGHTS_MISSING.format(**words)))
    count = counted(len(servers), "Server", "Servern")
    return found or [Finding(FINE, RIGHTS_FINE.format(servers=count))]


def _clock(at_discord: str | None) -> Finding:
    if not at_discord:
        return Finding(UNKNOWN, CLOCK_UNTOLD)
    ahead = (discord.utils.utcnow() - parsedate_to_datetime(at_discord)).total_seconds()
    if abs(ahead) <= _CLOCK_TOLERANCE:
        return Finding(FINE, CLOCK_FINE)
    way = AHEAD if ahead > 0 else BEHIND
    return Finding(HINT, CLOCK_WRONG.format(seconds=round(abs(ahead)), way=way))
