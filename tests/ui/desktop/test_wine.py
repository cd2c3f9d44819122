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
PYTHON = ["wine", windows_python.PYTHON]

LEFTOVERS = """
import os
from game.content.files.leftovers import Path, left_behind
for process in (os.getpid(), 999996):
    Path(f".mark-{process}").touch()
print(*left_behind(Path(), ".mark-"))
"""
LOCK = """
from game.player.storage import files
files.LOCK_WAIT_SECONDS = 0.1
try:
    with files.locked(files.Path("lock")), files.locked(files.Path("lock")):
        print("taken twice")
except OSError as error:
    print(error)
"""
REGION = "from game.content import region; print(region._windows_format())"


def test_the_windows_branches(tmp_path):
    """One test, since Wine is slow to start and its folder cannot be shared between workers."""
    with open_desktop() as desktop, windows_python.windows(windows_python.PREFIX, desktop.display) as wine:
        environment = wine | windows_python.ON_PATH | {"PYTHONPATH": f"Z:{PureWindowsPath(ROOT)}"}

        def printed(script, **variables):
            options = {"env": environment | variables, "cwd": tmp_path, "input": b"", "timeout": 90}
            return (
                subprocess.run([*PYTHON, "-c", script], capture_output=True, **options)
                .stdout.decode()
                .strip()
            )

        check_window_states(Program([*PYTHON, "-m", "game"], tmp_path / "player", environment), desktop)
        assert printed(LOCK) == "another copy of the game is holding its lock"
        assert printed(LEFTOVERS) == ".mark-999996"
        assert printed(REGION, LC_ALL="es_MX.UTF-8") == "es-MX"
