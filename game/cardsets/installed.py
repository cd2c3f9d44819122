"""The sets that PySolFC, KDE's games and AisleRiot have installed on this computer."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from game.cardsets.formats import kde_set, pysol_header, title_of
from game.content.files.errors import DataError
from game.content.files.fields import tidy

_UNDER_DATA = {
    "PySolFC": tuple(
        f"{above}{name}/{below}cardset-*"
        for above in ("", "games/")
        for name in ("PySolFC", "pysolfc")
        for below in ("", "data/")
    ),
    "KDE": ("carddecks/*",),
    "AisleRiot": ("aisleriot/cards/*.svgz",),
}


class Installed(NamedTuple):
    name: str
    program: str
    path: Path


def installed_sets() -> list[Installed]:
    """Only the places where those programs keep their sets are listed, and no picture is opened."""
    found: dict[str, Installed] = {}
    for program, folder, pattern in _places():
        for path in sorted(folder.glob(pattern)):
            try:
                if name := tidy(_name(program, path)):
                    found.setdefault(os.path.realpath(path), Installed(name, program, path))
            except DataError:
                continue
    return sorted(found.values(), key=lambda each: (each.name.casefold(), each.program))


def _name(program: str, path: Path) -> str:
    """Empty if it is no set, or fits no deck."""
    if program == "PySolFC":
        header = pysol_header(path / "config.txt")
        return header.name if header else ""
    if program == "KDE":
        deck = kde_set(path / "index.desktop")
        return deck.name if deck else ""
    return title_of(path.stem)


def _places() -> list[tuple[str, Path, str]]:
    home, environment = Path(os.path.expanduser("~")), os.environ  # noqa: PTH111 (Path's raises with no home)
    places = [("PySolFC", home / ".PySolFC", "cardsets/*")]
    if sys.platform == "win32":
        places.append(("PySolFC", Path(environment.get("APPDATA", home)), "PySolFC/cardsets/*"))
        for name in ("ProgramFiles", "ProgramFiles(x86)"):
            places.append(("PySolFC", Path(environment.get(name, home)), "PySol*/data/cardset-*"))
    elif sys.platform == "darwin":
        places.append(("PySolFC", Path("/Applications"), "PySolFC.app/Contents/Resources/data/cardset-*"))
    own = environment.get("XDG_DATA_HOME") or str(home / ".local" / "share")
    shared = (environment.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(os.pathsep)
    return places + [
        (program, Path(folder), pattern)
        for folder in filter(None, (own, *shared))
        for program, patterns in _UNDER_DATA.items()
        for pattern in patterns
    ]
