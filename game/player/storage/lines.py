"""Reading a file of sealed JSON lines a little at a time."""

import io
import json
import zlib
from pathlib import Path
from typing import BinaryIO

from game.content.files.errors import DataError
from game.content.files.limits import MAX_STATISTICS_BYTES
from game.player.storage.encoding import NewerFormatError, decode
from game.player.storage.files import open_existing

_BATCH_BYTES = 32 * 1024
_SEAL = len(b',"checksum":"00000000"}')
_ANCHOR_BYTES = 64


def is_sound(line: bytes, path: Path) -> bool:
    """Whether a line is undamaged, whatever its kind or format."""
    if line[-10:-2] == b"%08x" % zlib.crc32(line[:-_SEAL] + b"}"):
        return True
    try:
        decode(line, path)
    except DataError as error:
        return isinstance(error, NewerFormatError)
    return True


def open_lines(path: Path) -> BinaryIO:
    """As UTF-8, however an editor saved it. A missing file is empty; an unreadable one raises OSError."""
    if (file := open_existing(path, MAX_STATISTICS_BYTES)) is None:
        return io.BytesIO()
    encoding = json.detect_encoding(file.peek(4)[:4])
    # A byte order guessed from zeros at the start is wrong here: those are what a power cut leaves.
    if encoding == "utf-8" or encoding.endswith(("-be", "-le")):
        return file
    with file:
        return io.BytesIO(file.read().decode(encoding, "replace").encode())


class Tail:
    """Follows a file as it grows, and begins again if another file takes its place."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.replaced = False
        self._offset = 0
        self._anchor = b""
        """The last bytes read, which must still be where they were."""
        self._read_at: tuple[int, int, int] | None = None

    def rewind(self) -> None:
        self._offset, self._anchor, self._read_at = 0, b"", None

    def next_lines(self) -> list[bytes] | None:
        """None at the end. The last may be unfinished, and then comes again if the file changes."""
        stamp = stamp_of(self.path)
        if stamp == self._read_at:
            return None
        last, self._read_at = self._read_at, stamp
        with open_lines(self.path) as file:
            file.seek(self._offset - len(self._anchor))
            if file.read(len(self._anchor)) != self._anchor or (last and last[1] and last[0] != stamp[0]):
                self._offset, self._anchor, self.replaced = file.seek(0), b"", True
            data = file.read(_BATCH_BYTES) + file.readline()
        if whole := data[: data.rfind(b"\n") + 1]:
            self._offset, self._anchor = self._offset + len(whole), whole[-_ANCHOR_BYTES:]
            if len(whole) > _BATCH_BYTES:
                self._read_at = None
        return [line for line in map(bytes.strip, data.splitlines()) if line]


def stamp_of(path: Path) -> tuple[int, int, int]:
    """The file's identity, size and time; zeros if it is missing."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0, 0
    return status.st_ino, status.st_size, status.st_mtime_ns
