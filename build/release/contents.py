"""What the executable holds, and what it leaves out."""

import py_compile
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from build.release.start.pack import PACK_NAME
from build.release.start.postponed import EMPTIED

ROOT = Path(__file__).resolve().parents[2]
DATA_FOLDERS = ("decks", "levels", "sprites")

BuildFile = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the build, where it comes from, and its kind."""

REPLACEABLE = ("pygame", "pytmx")
"""Under the LGPL, so shipped as source files that a player may swap."""

UNUSED_MODULES = (
    # Reached only from code that the game never runs.
    *("_hashlib", "_ssl", "ssl", "asyncio", "email", "http", "urllib.request", "xmlrpc"),
    *("compression.zstd", "_zstd", "concurrent.futures.process", "csv"),
    *("decimal", "_decimal", "fractions", "statistics", "readline", "sqlite3", "tkinter", "_uuid"),
    *("doctest", "pdb", "pydoc", "unittest", "importlib.metadata", "pkg_resources", "setuptools"),
    *("multiprocessing.managers", "multiprocessing.pool", "multiprocessing.dummy", "numpy", "OpenGL"),
    "typing_extensions",
    # Imported at every start if present; pygame and pytmx do without them.
    *("pygame._debug", "pygame.freetype", "pygame._freetype", "pygame.ftfont"),
    *("pygame.surfarray", "pygame.sndarray", "pygame.typing", "pytmx.util_pygame", "_wmi"),
    *("pygame.pixelarray", *EMPTIED),
)

_UNUSED_FILES = re.compile(
    # Every Linux desktop has these libraries, and its graphics drivers fail with older copies.
    r"lib(stdc\+\+|gcc_s|z)\.so.*"
    # Windows 10 and later have the C runtime.
    r"|api-ms-win-.*|ucrtbase\.dll"
    r"|(lib)?portmidi.*|freesansbold\.ttf",
    re.IGNORECASE,
)


def game_sources() -> list[str]:
    paths = (path.relative_to(ROOT) for path in (ROOT / "game").rglob("*.py"))
    return sorted(path.as_posix() for path in paths if path.stem != "__main__")


def game_modules() -> list[str]:
    """All of them, because commands and the solver's tasks are imported by name."""
    return [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in game_sources()]


def needed(entries: Iterable[BuildFile]) -> list[BuildFile]:
    return [
        entry
        for entry in entries
        if not (_UNUSED_FILES.fullmatch(Path(entry[0]).name) or _is_in_pack(Path(entry[0])))
    ]


def _is_in_pack(place: Path) -> bool:
    return place.parts[0] == "game" and place.suffix == ".pyc"


def pack(folder: Path) -> BuildFile:
    path = folder / PACK_NAME
    subprocess.run([sys.executable, "-OO", "-m", "build.release.write_pack", path], cwd=ROOT, check=True)
    return PACK_NAME, str(path), "DATA"


def bytecode(entries: Iterable[BuildFile], folder: Path) -> list[BuildFile]:
    """Caches for the source files, which a read-only folder would otherwise compile at every start."""
    caches = []
    for place, source, _ in entries:
        if place.endswith(".py"):
            # Not `cache_from_source`, which follows this machine's PYTHONPYCACHEPREFIX.
            name = f"{Path(place).stem}.{sys.implementation.cache_tag}.pyc"
            cache = str(Path(place).with_name("__pycache__") / name)
            # Checked by hash, since unpacking changes a file's time and replacing it must take effect.
            mode = py_compile.PycInvalidationMode.CHECKED_HASH
            py_compile.compile(source, str(folder / cache), place, doraise=True, invalidation_mode=mode)
            caches.append((cache, str(folder / cache), "DATA"))
    return caches
