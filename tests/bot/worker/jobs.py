"""Jobs that misbehave."""

import os
import time
from pathlib import Path

from rules.refusal import GameReason, Refusal


def refuse():
    raise Refusal(GameReason.IS_DEAD, name="Bera", cause=Refusal(GameReason.NO_FIGHT))


def chatter():
    print("noise", flush=True)
    return "result"


def spin(marker):
    Path(f"{marker}.new").write_text(str(os.getpid()))
    Path(f"{marker}.new").rename(marker)
    while True:
        pass


def wait_for(marker):
    while not Path(marker).exists():
        time.sleep(0.01)
