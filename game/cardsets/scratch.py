"""The folders in which imports do their work."""

import os
import threading
from pathlib import Path

from game.content.files.leftovers import left_behind

_PREFIX = ".importing-"


def new_scratch(home: Path) -> Path:
    import tempfile

    return Path(tempfile.mkdtemp(prefix=f"{_PREFIX}{os.getpid()}-", dir=home))


def sweep(home: Path) -> None:
    """Starts to remove those of imports that were killed. The program does not end until it has."""
    if not (abandoned := left_behind(home, _PREFIX)):
        return
    import shutil

    def remove() -> None:
        for folder in abandoned:
            shutil.rmtree(folder, ignore_errors=True)

    threading.Thread(target=remove, name="import-sweeper", daemon=False).start()
