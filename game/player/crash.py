"""The log of an unexpected error."""

import os
import sys
import time
from pathlib import Path

from game import __version__


def write_log(error: BaseException, home: Path) -> Path | None:
    """Where the log is, or None if it could not be written."""
    import traceback

    path = home / "logs" / f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.txt"
    heading = f"Labyrinth Solitaire {__version__} on {sys.platform}, Python {sys.version.split()[0]}\n\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(heading + "".join(traceback.format_exception(error)))
    except OSError:
        return None
    return path
