"""Packs a build into the kind of archive that its platform opens with a double-click."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def write_archive(build: Path, version: str) -> Path:
    system = _SYSTEMS.get(sys.platform, sys.platform)
    machine = platform.machine().lower().replace("amd64", "x86_64")
    stem = build.with_name(f"labyrinth-solitaire-{version}-{system}-{machine}")
    if system == "windows":
        return Path(shutil.make_archive(str(stem), "zip", build.parent, build.name))
    archive = Path(f"{stem}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(build, build.name, filter=_for_anyone)
    return archive


def unpacked_size(build: Path) -> int:
    return sum(path.lstat().st_size for path in build.rglob("*") if not path.is_dir())


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """The builder's account and umask are no business of the player's."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
