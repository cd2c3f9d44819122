"""Builds the Windows archive and installer on Linux, under wine, and tries them there.

python -m build.release.wine

Needs wine, NSIS, micromamba, Xvfb, openbox and xdotool. The Windows Python is kept in dist/windows/tools.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from build.checks.commands import check_commands
from build.checks.desktop import Desktop, open_desktop
from build.checks.expecting import CheckError, expect, passed, wait_for
from build.checks.packages import OLD_VERSION, check_upgrade, contents, leaving_alone, older_build
from build.checks.program import Program
from build.checks.suite import check_everything
from build.checks.window import check_play, window
from build.release.contents import ROOT
from build.release.nsis import write_installer
from build.release.project import NAME, VERSION, requirements
from build.release.tools import conda_environment, require

PYTHON_VERSION = "3.11"
"""Later versions ask Windows about itself in a way that wine 8 does not implement."""
OUTPUT = ROOT / "dist" / "windows"
PYTHON = OUTPUT / "tools" / "python"
WINE = {
    "WINEPREFIX": str(OUTPUT / "tools" / "prefix"),
    "WINEDEBUG": "-all",
    # No entries in this machine's menus, and no offers to download .NET or a browser.
    "WINEDLLOVERRIDES": "winemenubuilder.exe,mscoree,mshtml=",
}
UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"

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


def make_release() -> Path:
    conda_environment(PYTHON, "win-64", f"python={PYTHON_VERSION}")
    # pip picks dependencies for the platform that it runs on, so PyInstaller's Windows ones are named.
    packages = [*requirements(), "pefile", "pywin32-ctypes"]
    target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-compile", *target]
    subprocess.run([*install, "--target", PYTHON / "Lib" / "site-packages", *packages], check=True)
    wine("winecfg", "-v", "win10")
    wine(PYTHON / "python.exe", "-m", "build.package", "--output", OUTPUT)
    return max(OUTPUT.glob("*.zip"), key=lambda archive: archive.stat().st_mtime)


@contextmanager
def lasting_wine(environment: dict[str, str]) -> Iterator[None]:
    """Otherwise each run of the game would start wine's own processes, which then pass for its leftovers."""

    def run(*command: str) -> None:
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    Path(environment["WINEPREFIX"]).mkdir()
    run("wineserver", "--persistent")
    try:
        run("wine", "wineboot")
        run("wine", "winecfg", "-v", "win10")
        yield
    finally:
        run("wineserver", "--kill")


def subsystem(executable: Path) -> int:
    """The header field that tells Windows whether to open a console."""
    data = executable.read_bytes()
    return data[int.from_bytes(data[0x3C:0x40], "little") + 0x5C]


def try_archive(archive: Path, scratch: Path, environment: dict[str, str], desktop: Desktop) -> None:
    shutil.unpack_archive(archive, scratch)
    folder = scratch / "labyrinth"
    windowed, console = folder / "labyrinth.exe", folder / "labyrinth.com"
    expect((subsystem(windowed), subsystem(console)) == (_WINDOWED, _CONSOLE), "a console for .com alone")
    passed("labyrinth.exe opens no console")
    typed = Program(["wine", "cmd", "/c", "labyrinth"], scratch / "typist", environment | search_path(folder))
    check_commands(typed)
    # resvg needs a library that Windows 10 has and wine 8 lacks.
    svg = Path(environment["WINEPREFIX"], "drive_c/windows/system32/bcryptprimitives.dll").exists()
    check_everything(Program(["wine", windowed], scratch / "player", environment), desktop, svg)


def try_installer(installer: Path, scratch: Path, environment: dict[str, str], desktop: Desktop) -> None:
    def run(*command: str | Path) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(["wine", *command], env=environment, input=b"", capture_output=True)

    def install(path: Path) -> None:
        expect(run(path, "/S").returncode == 0, f"{path.name} to succeed")

    def uninstall() -> None:
        # It returns at once, and a copy of it does the work.
        run(installed / "uninstall.exe", "/S")
        wait_for(
            lambda: run("reg", "query", UNINSTALL_KEY).returncode, "the game to leave the list of programs"
        )

    install(write_installer(older_build(OUTPUT / "labyrinth", scratch / "older"), OLD_VERSION))
    [shortcut] = Path(environment["WINEPREFIX"]).glob("drive_c/users/*/**/Labyrinth Solitaire.lnk")
    [installed] = Path(environment["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local/Programs/Labyrinth*")
    data = installed.parents[1] / NAME
    passed("installs, with an entry in the Start menu")

    program = Program(["wine", installed / "labyrinth.exe"], data, environment, finds_home=True)
    check_play(program, desktop)
    with window(program, desktop):
        before = contents(installed)
        expect(run(installer, "/S").returncode and contents(installed) == before, "no upgrade during play")
    passed("refuses to upgrade a game that is open")

    check_upgrade(lambda: install(installer), installed, data)
    expect(VERSION.encode() in run("reg", "query", UNINSTALL_KEY).stdout, "the new version to be listed")
    expect(program.json("saves"), "the new version to find the save")

    (installed / "notes.txt").write_text("A player's own file")
    leaving_alone(data, uninstall)
    left = [path.name for path in installed.iterdir()]
    expect(left == ["notes.txt"] and not shortcut.exists(), f"only the player's own file to be left: {left}")
    passed("uninstalls, and leaves the player's files as they were")


def main() -> None:
    require("wine", "makensis", "micromamba", "Xvfb", "openbox", "xdotool")
    try:
        archive = make_release()
        installer = write_installer(OUTPUT / "labyrinth", VERSION)
        print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB")
        with tempfile.TemporaryDirectory() as folder, open_desktop() as desktop:
            scratch = Path(folder).resolve()
            # A Windows with nothing installed.
            environment = (
                os.environ | WINE | {"WINEPREFIX": str(scratch / "prefix"), "DISPLAY": desktop.display}
            )
            with lasting_wine(environment):
                try_archive(archive, scratch, environment, desktop)
                try_installer(installer, scratch, environment, desktop)
    except CheckError as error:
        raise SystemExit(f"failed: {error}") from error


if __name__ == "__main__":
    main()
