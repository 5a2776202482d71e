"""Defines the `kampfrunde` command. What only some parts need is imported by those."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import click
import discord

from bot.hosting.backups import Backups
from bot.hosting.console import agrees, console
from bot.hosting.errors import database_errors
from bot.ui import terminal


@contextmanager
def _quiet_on_ctrl_c() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(130)  # Click would exit with 1, which stands for a bug.


@click.group(help=terminal.HELP, invoke_without_command=True)
@click.pass_context
def app(context: click.Context) -> None:
    context.with_resource(_quiet_on_ctrl_c())
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Windows redirects in cp1252.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # The bot has no voice.
    if context.invoked_subcommand is None:
        from bot.hosting.start import start

        with console() as settings:
            start(settings)


def _command(text: str) -> Callable[[Callable[..., None]], click.Command]:
    """Without its `short_help`, the list of commands would cut the text off."""
    return app.command(help=text, short_help=text)


@_command(terminal.HELP_DEMO)
@click.option("--regeln", help=terminal.HELP_DEMO_RULES)
@click.option("--leer", is_flag=True, help=terminal.HELP_DEMO_EMPTY)
@click.option("--browser", is_flag=True, help=terminal.HELP_DEMO_BROWSER)
def demo(regeln: str | None, leer: bool, browser: bool) -> None:
    preview_needs = ("markdown_it", "linkify_it", "regex", "PIL") if browser else ()
    if not all(map(find_spec, ("simcord", *preview_needs))):
        sys.exit(terminal.NO_DEMO.format(python=sys.executable))
    from bot.demo import main

    sys.exit(main(regeln, leer, browser))


@_command(terminal.HELP_DOCTOR)
def doctor() -> None:
    from bot.hosting.doctor import examine

    with console() as settings:
        sys.exit(examine(settings))


@_command(terminal.HELP_CHECK)
@click.argument("file", type=Path, help=terminal.HELP_CHECK_FILE)
@click.option("--regeln", help=terminal.HELP_CHECK_RULES)
def check(file: Path, regeln: str | None) -> None:
    from bot.check import check

    sys.exit(check(file, regeln))


@_command(terminal.HELP_BACKUP)
@click.argument("file", type=Path, required=False, help=terminal.HELP_BACKUP_FILE)
def backup(file: Path | None) -> None:
    from bot.hosting import maintenance

    with console() as settings:
        maintenance.backup(Backups(settings), file)


@_command(terminal.HELP_RESTORE)
@click.argument("file", type=Path, required=False, help=terminal.HELP_RESTORE_FILE)
def restore(file: Path | None) -> None:
    from bot.hosting import maintenance

    with console() as settings:
        maintenance.restore(Backups(settings), file)


@_command(terminal.HELP_COPY)
@click.argument("url", help=terminal.HELP_COPY_URL)
def copy_to(url: str) -> None:
    from bot.hosting import maintenance

    with console() as settings:
        maintenance.copy_to(settings.database, url)


@_command(terminal.HELP_ERASE)
@click.argument("user_id", help=terminal.HELP_ERASE_USER)
@click.option("--ja", is_flag=True, help=terminal.HELP_ERASE_YES)
def erase(user_id: str, ja: bool) -> None:
    from bot.hosting import maintenance

    with console() as settings:
        maintenance.erase(Backups(settings), user_id, lambda question: ja or agrees(question))


@app.command(hidden=True)
def migrate() -> None:
    """The starting bot calls this, once it holds the lock and has made a backup."""
    from bot.store.migrate import upgrade

    with console() as settings, database_errors(settings.database):
        upgrade(settings.database)
