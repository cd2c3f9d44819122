"""Builds the Windows archive and installer on Linux, under wine, and tries them there.

python -m build.release.wine

Needs NSIS, Xvfb, openbox and xdotool, and what `windows_python.py` does.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from build.checks.commands import check_commands
from build.checks.desktop import Desktop, open_desktop
from build.checks.expecting import CheckError, expect, passed, wait_for
from build.checks.packages import OLD_VERSION, check_upgrade, contents, leaving_alone, older_build
from build.checks.program import Program
from build.checks.suite import check_everything
from build.checks.window import check_play, window
from build.release import windows_python
from build.release.contents import ROOT
from build.release.nsis import write_installer
from build.release.project import NAME, VERSION
from build.release.tools import require
from build.release.windows_python import search_path, windows

OUTPUT = ROOT / "dist" / "windows"
UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"

_WINDOWED, _CONSOLE = 2, 3


def make_release() -> Path:
    windows_python.install()
    command: list[str | Path] = ["wine", windows_python.PYTHON, "-m", "build.package", "--output", OUTPUT]
    with windows(windows_python.PREFIX) as environment:
        # Python under Wine cannot start with a file as a standard stream.
        done = subprocess.run(
            command, env=environment | windows_python.ON_PATH, cwd=ROOT, input=b"", capture_output=True
        )
    print((done.stdout + done.stderr).decode(errors="replace"), end="", flush=True)
    expect(done.returncode == 0, "the build to succeed")
    return max(OUTPUT.glob("*.zip"), key=lambda archive: archive.stat().st_mtime)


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
    check_everything(Program(["wine", windowed], scratch / "player", environment), desktop)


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
    require("makensis", "Xvfb", "openbox", "xdotool")
    try:
        archive = make_release()
        installer = write_installer(OUTPUT / "labyrinth", VERSION)
        print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB")
        with tempfile.TemporaryDirectory() as folder, open_desktop() as desktop:
            scratch = Path(folder).resolve()
            # A Windows with nothing installed.
            with windows(scratch / "prefix", desktop.display) as environment:
                try_archive(archive, scratch, environment, desktop)
                try_installer(installer, scratch, environment, desktop)
    except CheckError as error:
        raise SystemExit(f"failed: {error}") from error


if __name__ == "__main__":
    main()
