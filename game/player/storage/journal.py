"""An append-only file of JSON lines, written twice so that either copy can mend the other."""

import json
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.content.files.errors import DataError
from game.content.files.limits import MAX_STATISTICS_BYTES
from game.content.language import running_text, tr
from game.player.storage.encoding import FORMAT, Json, NewerFormatError, decode, encode
from game.player.storage.files import (
    TooLargeError,
    append_lines,
    cause_of,
    make_durable,
    read_existing,
    replace_file,
)
from game.player.storage.folder import Folder, backup_of

T = TypeVar("T")

_BATCH_BYTES = 64 * 1024


class _Copy(NamedTuple):
    """The journal or its mirror, as it was read."""

    path: Path
    data: bytes | None
    """None if it could not be read."""
    error: OSError | None = None

    def lines(self) -> list[bytes]:
        data = self.data or b""
        encoding = json.detect_encoding(data)
        # A byte order guessed from zeros at the start is wrong here: those are what a power cut leaves.
        text = data.decode("utf-8" if encoding.endswith(("-be", "-le")) else encoding, "replace")
        return [line for line in text.encode().splitlines() if line.strip()]


class Journal(Generic[T]):
    """`parse` turns a line's fields into an entry, or raises KeyError, TypeError or ValueError.

    A write that is tried again can repeat a line, so entries should carry an id.
    """

    def __init__(self, folder: Folder, path: Path, parse: Callable[[Json], T]) -> None:
        self._folder, self._paths, self._parse = folder, (path, backup_of(path)), parse
        self._guard = threading.Lock()
        self._unwritten: list[bytes] = []
        folder.journal_jobs.append(self._write)

    def append(self, fields: Mapping[str, object]) -> None:
        self._folder.catch_up()
        with self._guard:
            self._unwritten.append(encode(fields, sealed=True))
        self._folder.write_soon(self._write)

    def read(self) -> list[T]:
        """Oldest first, with those of other copies of the game and those not yet written."""
        unwritten = [self._parse(json.loads(line)) for line in self._unwritten.copy()]
        main, mirror = self._read_copies()
        if main.data is not None and main.data == mirror.data:
            # Copies that agree were not damaged by chance, so the slow checksums can be skipped.
            with suppress(KeyError, TypeError, ValueError, RecursionError):
                return self._parse_whole(main.data) + unwritten
        lines = self._sound_lines(main, mirror)
        if list(lines) != main.lines() or list(lines) != mirror.lines() or None in (main.data, mirror.data):
            # What looks like damage may be an append in progress, so it is judged again under the lock.
            self._folder.write_soon(self._mend)
            if _has_lost(main, lines):
                self._folder.flush()
        return [entry for entry in lines.values() if entry is not None] + unwritten

    def _parse_whole(self, data: bytes) -> list[T]:
        """Many lines at a time, which is quicker than one by one and takes less memory than all at once."""
        entries: list[T] = []
        start = 0
        while start < len(data):
            end = data.find(b"\n", start + _BATCH_BYTES) + 1 or len(data)
            rows = json.loads(b"[%s]" % data[start:end].strip().replace(b"\n", b","))
            if any(row["format"] != FORMAT for row in rows):
                raise ValueError("another format")
            entries += map(self._parse, rows)
            start = end
        return entries

    def _read_copies(self) -> tuple[_Copy, _Copy]:
        # The mirror is written last and read first, so that it is never seen to be ahead.
        mirror, main = (_read_copy(path) for path in reversed(self._paths))
        return main, mirror

    def _sound_lines(self, main: _Copy, mirror: _Copy) -> dict[bytes, T | None]:
        """Every undamaged line of either copy, in order. A newer release's has no entry."""
        ours, theirs = main.lines(), mirror.lines()
        agreed = set(ours).intersection(theirs)
        sound: dict[bytes, T | None] = {}
        for line in _interleaved(ours, theirs, agreed):
            try:
                row = json.loads(line)
                trusted = line in agreed and row["format"] == FORMAT
                sound[line] = self._parse(row if trusted else decode(line, main.path))
            except NewerFormatError:
                sound[line] = None
                self._folder.tell(
                    tr("{file} has entries from a newer release. They are kept, unread.", file=main.path.name)
                )
            except (DataError, KeyError, TypeError, ValueError, RecursionError):
                continue
        return sound

    def _mend(self) -> None:
        main, mirror = self._read_copies()
        sound = self._sound_lines(main, mirror)
        # A mirror that is merely behind, as after a kill between the two appends, is not damaged.
        mirror_is_good = mirror.data is not None and sound.keys() >= set(mirror.lines())
        if _has_lost(main, sound):
            self._tell_lost(main, mended=mirror_is_good and bool(mirror.data))
            if main.data != b"":
                self._folder.set_aside(main.path, main.data)
        if not mirror_is_good:
            self._folder.set_aside(mirror.path, mirror.data)
        whole = b"".join(line + b"\n" for line in sound)
        for copy in (main, mirror):
            if copy.data != whole:
                replace_file(copy.path, whole, durable=True)

    def _tell_lost(self, main: _Copy, mended: bool) -> None:
        sentences = [tr("{file} was damaged.", file=main.path.name)]
        if isinstance(main.error, TooLargeError):
            sentences = [str(main.error)]
        elif main.error:
            sentences = [
                tr("{file} was damaged ({detail}).", file=main.path.name, detail=cause_of(main.error))
            ]
        if mended:
            sentences.append(tr("It has been mended from its last good copy."))
        else:
            sentences.append(tr("Every entry that could still be read is in use."))
        if main.data != b"":
            sentences.append(self._folder.where_kept())
        self._folder.tell(running_text(sentences))

    def _write(self) -> None:
        if not (lines := self._unwritten.copy()):
            return
        for path in self._paths:
            append_lines(path, b"".join(lines))
        with self._guard:
            del self._unwritten[: len(lines)]
        self._folder.back_up_soon(self._make_durable)

    def _make_durable(self) -> None:
        for path in self._paths:
            make_durable(path)


def _read_copy(path: Path) -> _Copy:
    try:
        return _Copy(path, read_existing(path, MAX_STATISTICS_BYTES) or b"")
    except OSError as error:
        return _Copy(path, None, error)


def _has_lost(main: _Copy, sound: Mapping[bytes, object]) -> bool:
    return main.data is None or sound.keys() != set(main.lines())


def _interleaved(ours: list[bytes], theirs: list[bytes], agreed: set[bytes]) -> list[bytes]:
    """Our lines, with each that only the other copy has in its place among those that both have."""
    before: dict[bytes, list[bytes]] = {}
    strays: list[bytes] = []
    for line in theirs:
        if line not in agreed:
            strays.append(line)
        elif strays:
            before.setdefault(line, []).extend(strays)
            strays = []
    return [each for line in ours for each in (*before.pop(line, ()), line)] + strays
