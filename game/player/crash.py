"""The log of an unexpected error, and the mark that a start leaves until its first picture."""

import faulthandler
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from game import __version__
from game.content.files.leftovers import left_behind

_HEADING = f"Labyrinth Solitaire {__version__} on {sys.platform}, Python {sys.version.split()[0]}\n\n"
_MARK = ".starting-"


def write_log(error: BaseException, home: Path) -> Path | None:
    """Where the log is, or None if it could not be written."""
    import traceback

    try:
        with (path := _new_log(home, os.getpid())).open(
            "a", encoding="utf-8", errors="backslashreplace"
        ) as log:
            log.write(_HEADING + "".join(traceback.format_exception(error)))
    except OSError:
        return None
    return path


class StartMark:
    """A file that exists until the first picture, so that the next start knows of one that never got there.

    If a library crashes or hangs the process, no Python code can write a log, so this file becomes it.
    """

    def __init__(self, home: Path) -> None:
        self.earlier_log: Path | None = None
        """Of the last start, if that failed."""
        self._path = home / f"{_MARK}{os.getpid()}"
        self._file: TextIO | None = None
        self._catches_crashes = not faulthandler.is_enabled()
        with suppress(OSError):
            # In a sandbox, every start may have the same process id.
            for mark in [*left_behind(home, _MARK), *filter(Path.exists, [self._path])]:
                self.earlier_log = mark.replace(_new_log(home, f"start-{mark.name.removeprefix(_MARK)}"))
            home.mkdir(parents=True, exist_ok=True)
            self._file = self._path.open("w", encoding="utf-8")
            print(f"{_HEADING}The game ended before its first picture.\n", file=self._file, flush=True)
            if self._catches_crashes:
                faulthandler.enable(self._file)

    def remove(self) -> None:
        if self._close():
            with suppress(OSError):
                self._path.unlink()

    def leave(self, error: BaseException) -> None:
        """For the next start to find."""
        if self._file:
            with suppress(OSError):
                print(ascii(error), file=self._file)
        self._close()

    def _close(self) -> bool:
        """Returns whether it was open."""
        file, self._file = self._file, None
        if file:
            if self._catches_crashes:
                faulthandler.disable()
            with suppress(OSError):
                file.close()
        return file is not None


def _new_log(home: Path, ending: object) -> Path:
    (home / "logs").mkdir(parents=True, exist_ok=True)
    return home / "logs" / f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{ending}.txt"
