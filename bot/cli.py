"""Defines the `kampfrunde` command. What only some parts need is imported by those."""

import io
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import discord
import typer

from bot.hosting.backups import Backups
from bot.hosting.console import agrees, console
from bot.hosting.errors import database_errors
from bot.ui import terminal

app = typer.Typer(help=terminal.HELP, add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def run(context: typer.Context) -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Windows redirects in cp1252.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # The bot has no voice.
    if context.invoked_subcommand is None:
        from bot.hosting.start import start

        with console() as settings:
            start(settings)


@app.command(help=terminal.HELP_DEMO)
def demo(
    regeln: Annotated[str | None, typer.Option(help=terminal.HELP_DEMO_RULES)] = None,
    leer: Annotated[bool, typer.Option("--leer", help=terminal.HELP_DEMO_EMPTY)] = False,
    browser: Annotated[bool, typer.Option("--browser", help=terminal.HELP_DEMO_BROWSER)] = False,
) -> None:
    preview_needs = ("markdown_it", "linkify_it", "regex", "PIL") if browser else ()
    if not all(map(find_spec, ("simcord", *preview_needs))):
        sys.exit(terminal.NO_DEMO.format(python=sys.executable))
    from bot.demo import main

    sys.exit(main(regeln, leer, browser))


@app.command(help=terminal.HELP_DOCTOR)
def doctor() -> None:
    from bot.hosting.doctor import examine

    with console() as settings:
        sys.exit(examine(settings))


@app.command(help=terminal.HELP_CHECK)
def check(
    file: Annotated[Path, typer.Argument(help=terminal.HELP_CHECK_FILE)],
    regeln: Annotated[str | None, typer.Option(help=terminal.HELP_CHECK_RULES)] = None,
) -> None:
    from bot.check import check

    sys.exit(check(file, regeln))


@app.command(help=terminal.HELP_BACKUP)
def backup(
    file: Annotated[Path | None, typer.Argument(help=terminal.HELP_BACKUP_FILE)] = None,
) -> None:
    from bot.hosting import maintenance

    with console() as settings:
        maintenance.backup(Backups(settings), file)


@app.command(help=terminal.HELP_RESTORE)
def restore(
    file: Annotated[Path | None, typer.Argument(help=terminal.HELP_RESTORE_FILE)] = None,
) -> None:
    from bot.hosting import maintenance

    with console() as settings:
        maintenance.restore(Backups(settings), file)


@app.command(help=terminal.HELP_COPY)
def copy_to(url: Annotated[str, typer.Argument(help=terminal.HELP_COPY_URL)]) -> None:
    from bot.hosting import maintenance

    with console() as settings:
        maintenance.copy_to(settings.database, url)


@app.command(help=terminal.HELP_ERASE)
def erase(
    user_id: Annotated[str, typer.Argument(help=terminal.HELP_ERASE_USER)],
    ja: Annotated[bool, typer.Option("--ja", help=terminal.HELP_ERASE_YES)] = False,
) -> None:
    from bot.hosting import maintenance

    with console() as settings:
        maintenance.erase(Backups(settings), user_id, lambda question: ja or agrees(question))


@app.command(hidden=True)
def migrate() -> None:
    """The starting bot calls this, once it holds the lock and has made a backup."""
    from bot.store.migrate import upgrade

    with console() as settings, database_errors(settings.database):
        upgrade(settings.database)
