"""Finds the game's processes through Linux's /proc."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def processes_in(folder: Path) -> Iterator[Path]:
    """Those started in a folder. Unlike a parent or a session, it marks orphans and wine's children too."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").readlink() == folder:
                yield process


def solver_has_answered(folder: Path) -> bool:
    """The solver writes only its answers. Wine writes too, so there this shows only that it runs."""
    for process in processes_in(folder):
        with suppress(OSError):
            if b"--multiprocessing-fork" in (process / "cmdline").read_bytes():
                return bool(re.search(r"wchar: [1-9]", (process / "io").read_text()))
    return False


def files_open_in(folder: Path) -> set[str]:
    """The names of the files that those processes hold open."""
    names = set()
    for process in processes_in(folder):
        with suppress(OSError):
            names |= {descriptor.readlink().name for descriptor in process.glob("fd/*")}
    return names


def libraries_loaded_in(folder: Path) -> set[str]:
    """The names of the files that those processes have mapped."""
    names = set()
    for process in processes_in(folder):
        with suppress(OSError):
            names |= {line.rpartition("/")[2] for line in (process / "maps").read_text().splitlines()}
    return names
