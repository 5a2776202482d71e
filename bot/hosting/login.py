"""The token: from the settings, or else from the host at the terminal."""

import getpass
import re
import sys

from dotenv import set_key

from bot.hosting.console import keep_secret, say
from bot.hosting.trouble import TroubleReason, file_trouble
from bot.settings import ENV_FILE, Settings
from bot.ui import terminal

# As pasted, it may have quotes around it, or the prefix of an HTTP header.
_TOKEN = re.compile(r"""[\s"']*(?:Bot\s+)?([\w.-]+)[\s"']*""", re.ASCII)


def token_of(settings: Settings, may_ask: bool = True) -> str:
    if given := settings.discord_token.get_secret_value().strip():
        return _clean(given)
    if not (may_ask and sys.stdin and sys.stdin.isatty()):
        raise TroubleReason(terminal.NO_TOKEN)
    try:
        return _ask()
    except EOFError:
        raise TroubleReason(terminal.NO_TOKEN) from None


def _clean(given: str) -> str:
    if not (match := _TOKEN.fullmatch(given)):
        raise TroubleReason(terminal.WRONG_TOKEN)
    keep_secret(match[1])
    return match[1]


def _ask() -> str:
    say(terminal.ASK_TOKEN)
    if not (typed := getpass.getpass(terminal.TOKEN_PROMPT).strip()):
        raise TroubleReason(terminal.NO_TOKEN)
    token = _clean(typed)
    if input(terminal.SAVE_PROMPT).strip().lower() in terminal.YES:
        _save(token)
        say(terminal.TOKEN_SAVED)
    return token


def _save(token: str) -> None:
    try:
        ENV_FILE.touch()
        ENV_FILE.chmod(0o600)
        set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        raise file_trouble(ENV_FILE, error) from None
