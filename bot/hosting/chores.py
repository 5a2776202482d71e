"""Work that needs Alembic, in a short-lived process of its own: the bot keeps its memory small."""

import os
import subprocess
import sys

from sqlalchemy import URL

from bot.hosting.trouble import MAY_PASS, TroubleReason


def run_aside(url: URL, *command: str) -> None:
    """Runs a command of `kampfrunde` on that database."""
    address = url.render_as_string(hide_password=False)
    done = subprocess.run(
        [sys.executable, "-P", "-m", "bot", *command],
        env=os.environ | {"DATABASE_URL": address, "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise TroubleReason(
            done.stderr.strip(), done.returncode if done.returncode > 0 else MAY_PASS
        )
