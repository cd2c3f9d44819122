"""What any installer must do: upgrade and remove the game, and leave the player's files as they were."""

import shutil
from collections.abc import Callable
from pathlib import Path

from build.checks.expecting import expect, passed

OLD_VERSION = "0.1"
_DROPPED = Path("_internal", "dropped", "module.pyc")


def older_build(build: Path, folder: Path) -> Path:
    """A copy with one more file, which an upgrade must take away."""
    older = folder / build.name
    shutil.copytree(build, older, symlinks=True)
    (older / _DROPPED).parent.mkdir()
    (older / _DROPPED).write_bytes(b"old")
    return older


def contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_upgrade(upgrade: Callable[[], object], installed: Path, data: Path) -> None:
    expect((installed / _DROPPED).exists(), "the older version to be installed")
    leaving_alone(data, upgrade)
    expect(not (installed / _DROPPED).parent.exists(), "the older version's own files to go")
    passed("upgrades, and leaves the player's files as they were")


def leaving_alone(data: Path, change: Callable[[], object]) -> None:
    before = contents(data)
    expect(any(path.parts[0] == "saves" for path in before), f"a saved game in {data}")
    change()
    expect(contents(data) == before, "the player's files to be untouched")
