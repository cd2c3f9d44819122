"""The log of an unexpected error, and the mark that a start leaves until its first picture."""

import faulthandler
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from game import __version__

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
            for mark in home.glob(f"{_MARK}[0-9]*"):
                self.earlier_log = _keep_as_log(mark) or self.earlier_log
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


def _new_log(home: Path, process: int) -> Path:
    (home / "logs").mkdir(parents=True, exist_ok=True)
    return home / "logs" / f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{process}.txt"


def _keep_as_log(mark: Path) -> Path | None:
    """None for the mark of a copy that is starting just now. Windows will not move a file that is open."""
    with suppress(OSError, ValueError, OverflowError):
        process = int(mark.name.removeprefix(_MARK))
        if process == os.getpid() or not _is_running(process):
            log = _new_log(mark.parent, process)
            return mark.replace(log.with_stem(f"{log.stem}-start"))
    return None


def _is_running(process: int) -> bool:
    """Never asked of Windows, where signal 0 is Ctrl+C."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.kill(process, 0)
            return True
    return False
