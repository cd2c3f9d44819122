"""Packs a Linux build for Debian and Ubuntu. It runs no script, so it cannot touch a player's files."""

import gzip
import hashlib
import re
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from build.release import icon
from build.release.archive import unpacked_size
from build.release.glibc import needed_glibc
from build.release.project import NAME
from build.release.tools import require

HERE = Path(__file__).parent
COMMAND = "usr/games/labyrinth"
ICON_SIDES = (48, 64, 128, 256)

_ONLY_IN_THE_ARCHIVE = ("add-to-menu.sh", "labyrinth.desktop", "labyrinth.png")


def write_deb(build: Path, version: str, compressed: bool = True) -> Path:
    require("dpkg", "dpkg-deb", "objdump")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = build.with_name(f"{NAME}_{version}_{architecture}.deb")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        _lay_out_game(build, root)
        _lay_out_menu_entry(root / "usr" / "share", version)
        _lay_out_documents(build, root / "usr" / "share", version)
        files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
        sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
        size = unpacked_size(root) // 1024
        control = _filled(
            "control", version=version, architecture=architecture, size=size, glibc=needed_glibc(build)
        )
        _write(root / "DEBIAN" / "md5sums", "".join(sums).encode())
        _write(root / "DEBIAN" / "control", control)
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
        for library in (path for path in files if ".so" in path.suffixes):
            library.chmod(0o644)
        # Every dpkg reads xz. Higher levels take six times as long, and gain little on sound and pictures.
        options = ["--root-owner-group", *(("-Zxz", "-z1") if compressed else ("-Znone",))]
        subprocess.run(["dpkg-deb", *options, "--build", root, package], check=True, stdout=subprocess.PIPE)
    return package


def _lay_out_game(build: Path, root: Path) -> None:
    ignore = shutil.ignore_patterns(*_ONLY_IN_THE_ARCHIVE)
    shutil.copytree(build, root / "usr" / "lib" / NAME, symlinks=True, ignore=ignore)
    (root / COMMAND).parent.mkdir()
    (root / COMMAND).symlink_to(f"../lib/{NAME}/labyrinth")


def _lay_out_documents(build: Path, share: Path, version: str) -> None:
    now = datetime.now(UTC)
    others = f"\nThe licences of the works that come with the game are in /usr/lib/{NAME}/licences.\n"
    _write(share / "doc" / NAME / "copyright", (build / "LICENSE.txt").read_bytes() + others.encode())
    changelog = _filled("changelog", version=version, date=format_datetime(now))
    _write(share / "doc" / NAME / "changelog.gz", gzip.compress(changelog, mtime=0))
    usage = subprocess.check_output([build / "labyrinth", "--help"], text=True).partition("commands:")[2]
    commands = (
        f".TP\n.B {name}\n{does}" for name, does in re.findall(r"^  (\S+) +(.+)", usage, re.MULTILINE)
    )
    manual = _filled("labyrinth.6", version=version, date=now.date(), commands="\n".join(commands))
    _write(share / "man" / "man6" / "labyrinth.6.gz", gzip.compress(manual, mtime=0))
    _write(share / "lintian" / "overrides" / NAME, _filled("lintian-overrides"))


def _lay_out_menu_entry(share: Path, version: str) -> None:
    # A desktop's PATH need not hold /usr/games, and other programs have been called labyrinth.
    entry = (HERE / "linux" / "labyrinth.desktop").read_text(encoding="utf-8")
    entry = entry.replace("Exec=labyrinth", f"Exec=/{COMMAND}").replace("Icon=labyrinth", f"Icon={NAME}")
    _write(share / "applications" / "labyrinth.desktop", entry.encode())
    icons = share / "icons" / "hicolor"
    _write(icons / "scalable" / "apps" / f"{NAME}.svg", icon.SOURCE.read_bytes())
    for side in ICON_SIDES:
        _write(icons / f"{side}x{side}" / "apps" / f"{NAME}.png", icon.png(side))
    about = "games.labyrinth.Solitaire.metainfo.xml"
    _write(share / "metainfo" / about, _filled(about, version=version, date=datetime.now(UTC).date()))


def _filled(name: str, **fields: object) -> bytes:
    return Template((HERE / "debian" / name).read_text(encoding="utf-8")).substitute(fields).encode()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
