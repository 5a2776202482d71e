"""A game and a command that were written by the released recipes play unchanged."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def test_a_third_game_and_a_new_command_are_found_and_play(tmp_path):
    for folder in ("bot", "rules", "migrations", "tests/released"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(HERE / "addon", tmp_path, dirs_exist_ok=True)
    played = subprocess.run(
        [sys.executable, "-m", "tests.released.play_addon", "kampfrunde.db"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONOPTIMIZE": ""},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert (played.returncode, played.stdout.split()[-1:]) == (0, ["played"]), played.stderr
