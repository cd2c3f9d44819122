"""Makes the one-folder build, or on macOS the app, and its archive, for the platform that this runs on.

python -m build.package [--installer] [--output FOLDER]

To start sooner, the build keeps its modules uncompressed, leaves out PyInstaller's run-time hooks and the
optional modules that pygame would import at once, and ships compiled copies of pygame's and pytmx's source.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from build.release import icon, macos
from build.release.archive import unpacked_size, write_archive
from build.release.contents import ROOT
from build.release.deb import write_deb
from build.release.licences import write_licences
from build.release.nsis import write_installer
from build.release.project import VERSION

HERE = Path(__file__).resolve().parent
INSTALLERS = {"linux": write_deb, "win32": write_installer}


def freeze(output: Path) -> Path:
    # PyInstaller's default scratch folder is build/, which holds source here.
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--noconfirm", "--log-level=WARN", f"--workpath={scratch}", f"--distpath={output}"]
        command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "labyrinth.spec")]
        # A traceback shows no source, so it has no use for the columns that bytecode would record.
        if subprocess.run(command, cwd=scratch, env=os.environ | {"PYTHONNODEBUGRANGES": "1"}).returncode:
            raise SystemExit('PyInstaller failed. It comes with: pip install -e ".[dev]"')
    return output / "labyrinth"


def finish_for_windows(build: Path) -> None:
    # Given "labyrinth", a console looks for .com before .exe.
    (build / "console.exe").rename(build / "labyrinth.com")


def finish_for_linux(build: Path) -> None:
    (build / "labyrinth.png").write_bytes(icon.png(256))
    shutil.copytree(HERE / "release" / "linux", build, dirs_exist_ok=True)
    # Python often comes with debugging symbols. So does accesskit. Strip can break pygame's libraries.
    internal = build / "_internal"
    patterns = ("libpython*", "**/lib-dynload/*.so", "accesskit/*.so")
    libraries = [path for pattern in patterns for path in internal.glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the one-folder build and its archive.")
    parser.add_argument("--output", type=Path, default=ROOT / "dist", metavar="FOLDER")
    parser.add_argument("--installer", action="store_true", help="also make the .deb, or Windows' installer")
    args = parser.parse_args()
    if args.installer and sys.platform not in INSTALLERS:
        parser.error("there is no installer for this platform")
    build = freeze(args.output.resolve())
    if sys.platform == "darwin":
        shutil.rmtree(build)
        build = build.with_name(macos.APP)
        macos.finish_app(build)
    else:
        (finish_for_windows if sys.platform == "win32" else finish_for_linux)(build)
        write_licences(build, build)
    print(f"{build}: {unpacked_size(build) / 1e6:.1f} MB")
    for write in (write_archive, INSTALLERS[sys.platform]) if args.installer else (write_archive,):
        package = write(build, VERSION)
        print(f"{package}: {package.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
