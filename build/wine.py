"""Builds the Windows release on Linux, under wine, and tries it there.

python build/wine.py

Needs wine, micromamba, Xvfb, openbox and xdotool. The Windows Python is kept in dist/windows/tools.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from checks.commands import GAMES, check_commands, game_ids
from checks.desktop import open_desktop
from checks.expecting import CheckError, expect, passed
from checks.program import Program
from checks.window import check_play
from release.contents import ROOT

PYTHON_VERSION = "3.11"
"""Later versions ask Windows about itself in a way that wine 8 does not implement."""
OUTPUT = ROOT / "dist" / "windows"
PYTHON = OUTPUT / "tools" / "python"
WINE = {"WINEPREFIX": str(OUTPUT / "tools" / "prefix"), "WINEDEBUG": "-all"}

_WINDOWED, _CONSOLE = 2, 3


def search_path(*folders: Path) -> dict[str, str]:
    return {"WINEPATH": ";".join(f"Z:{PureWindowsPath(folder)}" for folder in folders)}


def wine(*command: str | Path) -> None:
    """With the Windows Python on the path."""
    environment = os.environ | WINE | search_path(PYTHON, PYTHON / "Library" / "bin")
    # Python under wine cannot start with a file as a standard stream.
    done = subprocess.run(["wine", *command], env=environment, input=b"", capture_output=True)
    print((done.stdout + done.stderr).decode(errors="replace"), end="", flush=True)
    expect(done.returncode == 0, f"{command} to succeed")


def build() -> Path:
    if not PYTHON.exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64", "--channel=conda-forge"]
        subprocess.run([*create, "--prefix", PYTHON, f"python={PYTHON_VERSION}"], check=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pyinstaller = next(each for each in project["optional-dependencies"]["dev"] if "pyinstaller" in each)
    # pip picks dependencies for the platform that it runs on, so PyInstaller's Windows ones are named.
    packages = [*project["dependencies"], pyinstaller, "pefile", "pywin32-ctypes"]
    target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-compile", *target]
    subprocess.run([*install, "--target", PYTHON / "Lib" / "site-packages", *packages], check=True)
    wine("winecfg", "-v", "win10")
    wine(PYTHON / "python.exe", ROOT / "build" / "package.py", "--output", OUTPUT)
    return max(OUTPUT.glob("*.zip"), key=lambda archive: archive.stat().st_mtime)


@contextmanager
def lasting_wine(environment: dict[str, str]) -> Iterator[None]:
    """Otherwise each run of the game would start wine's own processes, which then pass for its leftovers."""

    def run(*command: str) -> None:
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    run("wineserver", "--kill")
    run("wineserver", "--persistent")
    try:
        run("wine", "wineboot")
        yield
    finally:
        run("wineserver", "--kill")


def subsystem(executable: Path) -> int:
    """The header field that tells Windows whether to open a console."""
    data = executable.read_bytes()
    return data[int.from_bytes(data[0x3C:0x40], "little") + 0x5C]


def try_archive(archive: Path, scratch: Path) -> None:
    shutil.unpack_archive(archive, scratch)
    folder = scratch / "labyrinth"
    windowed, console = folder / "labyrinth.exe", folder / "labyrinth.com"
    expect((subsystem(windowed), subsystem(console)) == (_WINDOWED, _CONSOLE), "a console for .com alone")
    passed("labyrinth.exe opens no console")
    with open_desktop() as desktop:
        environment = os.environ | WINE | {"DISPLAY": desktop.display}
        clicked = Program(["wine", windowed], scratch / "player", environment)
        typed = Program(["wine", "cmd", "/c", "labyrinth"], clicked.home, environment | search_path(folder))
        with lasting_wine(environment):
            check_commands(typed)
            expect(len(game_ids(clicked)) == GAMES, "labyrinth.exe to write to a pipe")
            check_play(clicked, desktop)


def main() -> None:
    for tool in ("wine", "micromamba", "Xvfb", "openbox", "xdotool"):
        if not shutil.which(tool):
            raise SystemExit(f"{tool} is not installed: see docs/building.md")
    try:
        archive = build()
        with tempfile.TemporaryDirectory() as scratch:
            try_archive(archive, Path(scratch).resolve())
    except CheckError as error:
        raise SystemExit(f"failed: {error}") from error


if __name__ == "__main__":
    main()
