"""File operations that survive a kill, a full disk and a second copy of the game."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import TypeVar

from game.content.language import tr

T = TypeVar("T")

LOCK_WAIT_SECONDS = 5.0
# Windows refuses to replace or open a file for as long as another program, such as a virus scanner, has it.
_SHARING_WAIT_SECONDS = 0.25 if sys.platform == "win32" else 0.0

if sys.platform == "win32":
    import errno
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            # Wine gives no number for a lock that another process holds.
            raise (BlockingIOError() if error.errno in (0, errno.EDEADLOCK) else error) from None

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


class TooLargeError(OSError):
    """A file past its limit, which may well be undamaged. Its text is a whole sentence for the player."""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Shuts out other copies of the game. The system releases the lock of a process that dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab", buffering=0) as file:
        try:
            _retry(lambda: _try_lock(file.fileno()), LOCK_WAIT_SECONDS)
        except (BlockingIOError, PermissionError):
            raise OSError(tr("another copy of the game is holding its lock")) from None
        except OSError:
            pass  # Some network drives have no locks, and saving without one beats not saving.
        try:
            yield
        finally:
            with suppress(OSError):
                _unlock(file.fileno())


def open_existing(path: Path, limit: int) -> BufferedReader | None:
    """None if there is no such file. An OSError if it cannot be read or is over the limit."""
    try:
        if path.stat().st_size > limit:
            raise TooLargeError(
                tr("{file} is larger than the limit of {limit:g} MB.", file=path.name, limit=limit / 2**20)
            )
        if not path.is_file():
            raise OSError(tr("not a file"))
        return _retry(lambda: path.open("rb"), _SHARING_WAIT_SECONDS)
    except (FileNotFoundError, NotADirectoryError):
        return None


def read_existing(path: Path, limit: int) -> bytes | None:
    if (file := open_existing(path, limit)) is None:
        return None
    with file:
        return file.read()


def replace_file(path: Path, data: bytes | Iterable[bytes], durable: bool = False) -> None:
    """Readers see the old contents or the new, never a mixture. `durable` also outlasts a power cut.

    The caller holds a lock, so the temporary name can be fixed and a kill leaves no growing litter.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.tmp")
    try:
        with temporary.open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        move_file(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def move_file(path: Path, target: Path) -> None:
    _retry(lambda: path.replace(target), _SHARING_WAIT_SECONDS)


def remove_file(path: Path) -> None:
    _retry(lambda: path.unlink(missing_ok=True), _SHARING_WAIT_SECONDS)


def append_lines(path: Path, lines: bytes) -> None:
    """Starts a new line if the last was cut short, so that one torn line cannot spoil the next."""
    with _retry(lambda: path.open("a+b"), _SHARING_WAIT_SECONDS) as file:
        if file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":
                lines = b"\n" + lines
        file.write(lines)


def make_durable(path: Path) -> None:
    with suppress(FileNotFoundError), path.open("r+b") as file:
        os.fsync(file.fileno())


def cause_of(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def _retry(action: Callable[[], T], seconds: float) -> T:
    deadline = time.monotonic() + seconds
    while True:
        try:
            return action()
        except (BlockingIOError, PermissionError):
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.001)
