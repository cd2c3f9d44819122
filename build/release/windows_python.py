"""Sets up a Windows Python under Wine, with the game's libraries, in dist/windows/tools.

python -m build.release.windows_python

Needs wine, micromamba and binutils-mingw-w64-x86-64. The tests that need it are skipped until it is there.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from build.release.contents import ROOT
from build.release.project import requirements
from build.release.tools import conda_environment, require

PYTHON_VERSION = "3.11"
"""Later versions ask Windows about itself in a way that Wine 8 does not implement."""
TOOLS = ROOT / "dist" / "windows" / "tools"
PYTHON = TOOLS / "python" / "python.exe"
PREFIX = TOOLS / "prefix"

_LINKER = "x86_64-w64-mingw32-ld"


def search_path(*folders: Path) -> dict[str, str]:
    return {"WINEPATH": ";".join(f"Z:{PureWindowsPath(folder)}" for folder in folders)}


ON_PATH = search_path(PYTHON.parent, PYTHON.parent / "Library" / "bin")


def install() -> None:
    require("wine", "micromamba", _LINKER)
    conda_environment(PYTHON.parent, "win-64", f"python={PYTHON_VERSION}")
    # pip picks dependencies for the platform that it runs on, so PyInstaller's Windows ones are named.
    packages = [*requirements(), "pefile", "pywin32-ctypes"]
    target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-compile", *target]
    subprocess.run([*pip, "--target", PYTHON.parent / "Lib" / "site-packages", *packages], check=True)


@contextmanager
def windows(prefix: Path, display: str = "") -> Iterator[dict[str, str]]:
    """Runs Wine as Windows 10, and yields the environment for its programs.

    Its own processes are started first, or they would pass for the leftovers of the game's first run.
    """
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    environment = inherited | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No entries in this machine's menus, and no offers to download .NET or a browser.
        "WINEDLLOVERRIDES": "winemenubuilder.exe,mscoree,mshtml=",
        "DISPLAY": display,
    }

    def run(*command: str) -> None:
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    prefix.mkdir(parents=True, exist_ok=True)
    run("wineserver", "--persistent")
    try:
        run("wine", "wineboot")
        run("wine", "winecfg", "-v", "win10")
        _supply_random_numbers(prefix / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll")
        yield environment
    finally:
        run("wineserver", "--kill")


def _supply_random_numbers(library: Path) -> None:
    """accesskit and resvg need one function that Wine 8 lacks. This stand-in forwards it to its like."""
    if not library.exists():
        with tempfile.TemporaryDirectory() as scratch:
            exports = Path(scratch, "exports.def")
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            subprocess.run([_LINKER, "--shared", "--entry=0", exports, "-o", library], check=True)


if __name__ == "__main__":
    install()
