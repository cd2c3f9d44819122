"""Builds the Linux release so that it runs on older systems, and tries it on glibc 2.17.

python -m build.release.linux

A build needs as new a C library as its Python does, so this uses conda-forge's, kept in dist/linux/tools.
Needs micromamba, binutils, dpkg, bubblewrap, Xvfb, openbox and xdotool.
"""

import subprocess
import tempfile
from pathlib import Path

from build.checks.desktop import open_desktop
from build.checks.expecting import CheckError, expect, passed
from build.checks.program import Program
from build.checks.suite import check_everything
from build.release.contents import ROOT
from build.release.glibc import as_numbers, needed_glibc
from build.release.project import requirements
from build.release.tools import conda_environment, require

OLDEST_GLIBC = "2.17"
OUTPUT = ROOT / "dist" / "linux"
PYTHON = OUTPUT / "tools" / "python"
OLD_SYSTEM = OUTPUT / "tools" / "old-system"
"""That C library, and the other libraries that the game expects of a desktop, built for it."""


def make_release() -> Path:
    conda_environment(PYTHON, "linux-64", "python=3.11", "pip")
    python = PYTHON / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--upgrade", *requirements()], check=True)
    subprocess.run([python, "-m", "build.package", "--installer", "--output", OUTPUT], cwd=ROOT, check=True)
    return OUTPUT / "labyrinth"


def old_system(scratch: Path) -> list[str | Path]:
    """The start of a command that sees none of this machine's libraries."""
    libraries = ("libgcc", "libstdcxx", "libzlib", "xorg-libx11", "xorg-libxext")
    conda_environment(OLD_SYSTEM, "linux-64", f"sysroot_linux-64={OLDEST_GLIBC}", *libraries)
    glibc = OLD_SYSTEM / "x86_64-conda-linux-gnu" / "sysroot" / "lib64"
    return [
        *("bwrap", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"),
        *("--ro-bind", glibc, "/lib64", "--ro-bind", OLD_SYSTEM / "lib", "/usr/lib64"),
        *("--ro-bind", OUTPUT, OUTPUT, "--bind", scratch, scratch),
    ]


def try_on_old_system(build: Path, scratch: Path) -> None:
    glibc = needed_glibc(build)
    expect(as_numbers(glibc) <= as_numbers(OLDEST_GLIBC), f"no need of glibc {glibc}")
    passed(f"asks for no symbol newer than glibc {glibc}")
    inside = old_system(scratch)
    banner = subprocess.run([*inside, "/lib64/libc.so.6"], capture_output=True, text=True)
    expect(f"version {OLDEST_GLIBC}" in banner.stdout, f"bubblewrap to run the old library:\n{banner.stderr}")
    program = Program([*inside, build / "labyrinth"], scratch / "player", {"HOME": str(scratch)})
    with open_desktop() as desktop:
        check_everything(program, desktop)
    passed(f"did all that on glibc {OLDEST_GLIBC}")


def main() -> None:
    require("micromamba", "objdump", "dpkg-deb", "bwrap", "Xvfb", "openbox", "xdotool")
    build = make_release()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            try_on_old_system(build, Path(scratch).resolve())
    except CheckError as error:
        raise SystemExit(f"failed: {error}") from error


if __name__ == "__main__":
    main()
