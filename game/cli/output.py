"""What reaches the terminal: text only, and never a traceback for a write that fails."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast

from game.content.files.errors import printable
from game.engine.errors import UserError

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class ReaderGoneError(Exception):
    """Nothing reads standard output any more, as happens with `head`."""


class _Results:
    """Standard output, with every character that a terminal would obey written as an escape."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with self._reporting_failure():
            self._stream.write(_printable_lines(text))
        return len(text)

    def flush(self) -> None:
        with self._reporting_failure():
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            _discard(self._stream)
            if error.errno in _CLOSED_PIPE:
                raise ReaderGoneError from None
            raise UserError(f"standard output: cannot be written ({error.strerror})") from None


@contextmanager
def guarded_output() -> Iterator[None]:
    """Inside it, commands can simply print."""
    if sys.stdout is None:
        yield
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's deck may have names that the console's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    with redirect_stdout(cast(TextIO, _Results(sys.stdout))) as results:
        try:
            yield
        finally:
            results.flush()


def complain(message: str) -> None:
    """Writes to standard error, if there is one that can be written."""
    if sys.stderr is not None:
        try:
            print(f"labyrinth: {_printable_lines(message)}", file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def show_progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:<60}\r", end="", file=sys.stderr, flush=True)


def _printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def _discard(stream: TextIO) -> None:
    """Or Python's own last flush would fail too, and change the exit status."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
