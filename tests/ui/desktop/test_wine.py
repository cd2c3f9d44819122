"""The Windows branches, run by a Windows Python under Wine with accesskit really loaded."""

import shutil
import subprocess
from pathlib import PureWindowsPath

import pytest

from build.checks.desktop import open_desktop
from build.checks.program import Program
from build.checks.window_states import check_window_states
from build.release import windows_python
from build.release.contents import ROOT

READY = windows_python.PYTHON.exists() and all(map(shutil.which, ("wine", "Xvfb", "openbox", "xdotool")))
pytestmark = pytest.mark.skipif(not READY, reason="run python -m build.release.windows_python first")


def test_the_game_opens_in_every_window_state_and_knows_the_region(tmp_path):
    with open_desktop() as desktop, windows_python.windows(windows_python.PREFIX, desktop.display) as wine:
        environment = wine | windows_python.ON_PATH | {"PYTHONPATH": f"Z:{PureWindowsPath(ROOT)}"}
        python = ["wine", windows_python.PYTHON]
        check_window_states(Program([*python, "-m", "game"], tmp_path / "player", environment), desktop)

        # A Windows process has an id of Wine's own, and one that has ended is known to have.
        marks = f"import os; from game.content.files.leftovers import *; home = Path({str(tmp_path)!r})"
        touch = "[(home / f'.mark-{each}').touch() for each in (os.getpid(), 999996)]"
        script = f"{marks}; {touch}; print(*(each.name for each in left_behind(home, '.mark-')))"
        asked = subprocess.run([*python, "-c", script], env=environment, input=b"", capture_output=True)
        assert asked.stdout.strip() == b".mark-999996"

        ask = [*python, "-c", "from game.content import region; print(region._windows_format())"]
        asked = subprocess.run(
            ask, env=environment | {"LC_ALL": "es_MX.UTF-8"}, input=b"", capture_output=True
        )
        assert asked.stdout.strip() == b"es-MX"
