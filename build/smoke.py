"""Tries a release as a player would get it. All but `commands` need Linux, Xvfb, openbox and xdotool.

python -m build.smoke archive FILE       the Linux archive: unpacked, read-only, with no Python on PATH
python -m build.smoke deb FILE           the .deb: installed, played, upgraded and purged, in a scratch root
python -m build.smoke installs           the game installed from a wheel, and from this repository's HEAD
python -m build.smoke commands PROGRAM   an executable's commands, on any platform
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from build.checks.commands import check_commands
from build.checks.debian import check_deb
from build.checks.desktop import open_desktop
from build.checks.expecting import CheckError, expect, passed
from build.checks.program import Program
from build.checks.suite import check_everything
from build.checks.window import check_every_game
from build.release.archive import unpacked_size
from build.release.contents import ROOT

LARGEST_BUILD = 65_000_000
NOBODY = (65534, 65534)


def bare_environment(scratch: Path) -> dict[str, str]:
    return {"PATH": str(scratch / "nothing"), "HOME": str(scratch / "nothing"), "LANG": "C.UTF-8"}


def try_archive(archive: Path, scratch: Path) -> None:
    downloads = scratch / "Téléchargements (1)"
    downloads.mkdir()
    subprocess.run(["tar", "-xpf", archive, "-C", downloads], check=True)
    build = downloads / "labyrinth"
    size = unpacked_size(build)
    expect(size < LARGEST_BUILD, f"a build under {LARGEST_BUILD:,} bytes, not {size:,}")
    passed(f"takes {size / 1e6:.1f} MB")

    scratch.chmod(0o755)
    subprocess.run(["chmod", "-R", "a+rX,a-w", downloads], check=True)
    # Permissions do not bind root.
    account = NOBODY if os.geteuid() == 0 else None
    program = Program([build / "labyrinth"], scratch / "player", bare_environment(scratch), account)
    replace(program, command=["/bin/sh", "-c", 'test ! -w "$0"', build]).run()
    passed("is read-only")

    with open_desktop() as desktop:
        check_everything(program, desktop)
        check_every_game(program.for_new_player("every-game"), desktop)


def try_installs(scratch: Path) -> None:
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
    sources = {"wheel": str(next(scratch.glob("*.whl"))), "git": f"git+{ROOT.as_uri()}"}
    with open_desktop() as desktop:
        for name, source in sources.items():
            venv = scratch / name
            subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
            subprocess.run([*pip, "--python", venv, "install", source], cwd=scratch, check=True)
            passed(f"installs from {source}")
            program = Program([venv / "bin" / "labyrinth"], venv / "player", bare_environment(scratch))
            check_everything(program, desktop)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    checks = parser.add_subparsers(dest="check", required=True)
    checks.add_parser("archive").add_argument("path", type=Path)
    checks.add_parser("deb").add_argument("path", type=Path)
    checks.add_parser("installs")
    checks.add_parser("commands").add_argument("path", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        try:
            if args.check == "archive":
                try_archive(args.path, scratch)
            elif args.check == "deb":
                with open_desktop() as desktop:
                    check_deb(args.path, scratch, bare_environment(scratch), desktop)
            elif args.check == "installs":
                try_installs(scratch)
            else:
                check_commands(Program([args.path.resolve()], scratch / "player", dict(os.environ)))
        except CheckError as error:
            raise SystemExit(f"failed: {error}") from error


if __name__ == "__main__":
    main()
