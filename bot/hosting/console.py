"""Gives every terminal command its settings, the token, and a log without secrets."""

import getpass
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from dotenv import set_key

from bot.hosting.errors import HostError, cause_of, file_error
from bot.settings import ENV_FILE, BadSettings, Settings, read_settings
from bot.ui import terminal

log = logging.getLogger(__name__)

_secrets: set[str] = set()
_SHORTEST_SECRET = 8  # Hiding a token such as "x" would only garble the advice about it.


def keep_secret(secret: str) -> None:
    if len(secret) >= _SHORTEST_SECRET:
        _secrets.add(secret)


def say(text: str) -> None:
    print(text, flush=True)


def agrees(question: str) -> bool:
    """Asks a question, and takes no answer as a no."""
    try:
        answer = input(question).strip().lower()
    except EOFError:
        return False
    return bool(answer) and answer in terminal.YES


@contextmanager
def console() -> Iterator[Settings]:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(handlers=[handler])
    mask = os.umask(0o077)  # Whatever the command or its children create is the owner's alone.
    try:
        settings = _settings()
        keep_secret(settings.discord_token)
        # The libraries keep their level, since their debug lines hold all that users write.
        logging.getLogger("bot").setLevel(settings.log_level)
        yield settings
    except Exception as error:
        log.debug("In detail:", exc_info=True)
        if isinstance(error, HostError):
            text, status = str(error), error.status
        else:
            text, status = terminal.UNEXPECTED.format(cause=cause_of(error)), 1
        print(_without_secrets(text), file=sys.stderr)
        sys.exit(status)
    finally:
        os.umask(mask)


def _settings() -> Settings:
    try:
        return read_settings()
    except UnicodeError:
        raise HostError(terminal.ENV_NOT_TEXT) from None
    except OSError as error:
        raise file_error(ENV_FILE, error) from None
    except BadSettings as error:
        names = error.args
        lines = (terminal.BAD_SETTING.format(name=n, expected=terminal.EXPECTED[n]) for n in names)
        raise HostError("\n".join(lines)) from None


def _without_secrets(text: str) -> str:
    for secret in _secrets:
        text = text.replace(secret, "***")
    return text


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name == "discord.shard" and record.exc_info and record.exc_info[1]:
            # A lost connection is no bug, so it needs no traceback.
            record.msg = terminal.RECONNECTING.format(cause=cause_of(record.exc_info[1]))
            record.args, record.exc_info = (), None
        return _without_secrets(super().format(record))


# A pasted token may have quotes around it, or the prefix of an HTTP header.
_TOKEN = re.compile(r"""[\s"']*(?:Bot\s+)?([\w.-]+)[\s"']*""", re.ASCII)


def token_of(settings: Settings, may_ask: bool = True) -> str:
    if settings.discord_token:
        return _clean(settings.discord_token)
    if not (may_ask and sys.stdin and sys.stdin.isatty()):
        raise HostError(terminal.NO_TOKEN)
    try:
        return _ask()
    except EOFError:
        raise HostError(terminal.NO_TOKEN) from None


def _clean(given: str) -> str:
    if not (match := _TOKEN.fullmatch(given)):
        raise HostError(terminal.WRONG_TOKEN)
    keep_secret(match[1])
    return match[1]


def _ask() -> str:
    say(terminal.ASK_TOKEN)
    if not (typed := getpass.getpass(terminal.TOKEN_PROMPT).strip()):
        raise HostError(terminal.NO_TOKEN)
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
        raise file_error(ENV_FILE, error) from None
