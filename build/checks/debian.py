"""Tries a .deb with dpkg, in a root folder of its own, so that the machine's packages stay as they are."""

import configparser
import os
import subprocess
from functools import partial
from pathlib import Path

from build.checks.desktop import Desktop
from build.checks.expecting import expect, passed
from build.checks.packages import OLD_VERSION, check_upgrade, leaving_alone, older_build
from build.checks.program import Program
from build.checks.window import check_play
from build.release.deb import COMMAND, write_deb
from build.release.project import NAME


def check_deb(package: Path, scratch: Path, environment: dict[str, str], desktop: Desktop) -> None:
    root = scratch / "root"
    installed, data = root / "usr" / "lib" / NAME, root / "home" / "player"
    for folder in (root / "var" / "lib" / "dpkg", data):
        folder.mkdir(parents=True)
    subprocess.run(["dpkg-deb", "--extract", package, scratch / "unpacked"], check=True)
    build = scratch / "unpacked" / installed.relative_to(root)
    _dpkg(root, "--install", write_deb(older_build(build, scratch), OLD_VERSION, compressed=False))

    program = Program([root / COMMAND], data, environment)
    check_play(program, desktop)
    check_upgrade(partial(_dpkg, root, "--install", package), installed, data)
    expect(program.json("saves"), "the new version to find the save")
    _check_menu_entry(root)

    leaving_alone(data, partial(_dpkg, root, "--purge", NAME))
    expect(not (root / "usr").exists(), "nothing of the game to be left")
    passed("is purged, and leaves the player's files as they were")


def _dpkg(root: Path, *arguments: str | Path) -> None:
    options = [f"--root={root}", f"--log={root / 'var' / 'dpkg.log'}"]
    # The libraries that it depends on are the machine's, which this root's records do not list.
    options.append("--force-depends,not-root,bad-path,unsafe-io")
    done = subprocess.run(["dpkg", *options, *arguments], capture_output=True, text=True)
    expect(done.returncode == 0, f"dpkg {arguments[0]} to succeed:\n{done.stderr}")


def _check_menu_entry(root: Path) -> None:
    share, file = root / "usr" / "share", configparser.ConfigParser(interpolation=None)
    file.read(share / "applications" / "labyrinth.desktop", encoding="utf-8")
    entry = file["Desktop Entry"]
    expect(os.access(f"{root}{entry['Exec']}", os.X_OK), "the menu entry to name the game")
    expect(any(share.glob(f"icons/hicolor/*/apps/{entry['Icon']}.png")), "the menu entry to name its icon")
    about = "".join(path.read_text(encoding="utf-8") for path in share.glob("metainfo/*.metainfo.xml"))
    expect(">labyrinth.desktop</launchable>" in about, "AppStream data that names the menu entry")
    passed("has a menu entry, an icon and AppStream data")
