"""Compiles the game into the executable's pack. It needs a new interpreter, to see each class being made.

python -OO -m build.release.write_pack FILE
"""

import sys
from importlib import import_module
from pathlib import Path
from types import CodeType

from build.release.contents import ROOT, game_modules, game_sources
from build.release.start.methods import gather_methods
from build.release.start.pack import packed
from build.release.start.patterns import gather_patterns

_IMPORTED_LATE = ("pytmx", "tomllib")


def write_pack(path: Path) -> None:
    entries: dict[str, CodeType] = {
        name: compile((ROOT / name).read_bytes(), name, "exec") for name in game_sources()
    }
    gather_methods(entries)
    gather_patterns(entries)
    for module in (*game_modules(), *_IMPORTED_LATE):
        try:
            import_module(module)
        except ModuleNotFoundError as error:
            # Some platforms have none.
            if error.name != "accesskit":
                raise
    path.write_bytes(packed(entries))


if __name__ == "__main__":
    write_pack(Path(sys.argv[1]))
