"""The floors of the Descent. docs/making-your-own.md says how one is made.

A seed chooses only among the built-in floors. A player's own is played by asking for it by its id.
"""

from functools import cache
from pathlib import Path

from game.content.files.errors import cannot_read
from game.content.files.fields import slug
from game.content.floors.floor_file import load_floor
from game.content.floors.plan import FloorMap
from game.content.paths import data_root

FOLDER = Path("levels", "descent")
BUILT_IN = {
    1: ("old-cellars", "cloister", "granary"),
    2: ("cisterns", "drowned-hall", "grotto"),
    3: ("foundry", "ossuary", "horned-gate"),
}
"""A seed picks by position, so any change here changes the runs of seeds that people have shared."""


def floor_maps(depth: int) -> list[FloorMap]:
    """The built-in floors of a depth from 1 to 3, always in the same order."""
    return [_built_in(floor_id) for floor_id in BUILT_IN[depth]]


def own_floor_files(home: Path) -> dict[str, Path]:
    """The player's own floors by id, for `load_floor`."""
    folder = home / FOLDER
    try:
        files = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise cannot_read(folder, error) from None
    return {slug(each.stem): each for each in files if each.suffix.lower() == ".tmx" and each.name[0] != "."}


@cache
def _built_in(floor_id: str) -> FloorMap:
    return load_floor(data_root() / FOLDER / f"{floor_id}.tmx")
