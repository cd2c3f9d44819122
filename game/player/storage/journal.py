"""An append-only file of JSON lines, written twice so that either copy can mend the other."""

import gc
import json
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path

from game.content.language import tr
from game.engine.errors import UserError
from game.player.storage.encoding import FORMAT, Json, encode
from game.player.storage.files import append_lines, make_durable
from game.player.storage.folder import Folder, backup_of, stray_copies
from game.player.storage.lines import Tail, is_sound, open_lines, stamp_of
from game.player.storage.mending import mend

_SEARCH_BYTES = 256 * 1024
_MANY_LINES = 50


class Journal:
    """Holds the lines of the file, of its mirror, and of any copy that a sync tool leaves beside them.

    A sound line is never dropped, whatever it says. Two lines that are the same count as one.
    """

    def __init__(self, folder: Folder, path: Path) -> None:
        self.path = path
        self._folder, self._mirror = folder, backup_of(path)
        self._guard = threading.Lock()
        self._unwritten: list[bytes] = []
        self._tails: dict[Path, Tail] = {}
        self._seen: set[int] = set()
        self._awaited_mending = False
        self._checked: list[tuple[int, int, int]] = []
        folder.journal_jobs.append(self._write)

    def append(self, fields: Mapping[str, object]) -> None:
        """`news` does not give it back."""
        line = encode(fields, sealed=True)
        if (key := hash(line.strip())) in self._seen:
            return
        self._seen.add(key)
        with self._guard:
            self._unwritten.append(line)
        self._folder.write_soon(self._write)

    def news(self) -> Iterator[list[Json]]:
        """The lines not given before, in batches that each take about a millisecond."""
        needs_mending = False
        for path in self._copies():
            tail = self._tails.setdefault(path, Tail(path))
            while (batch := self._next_batch(tail)) is not None:
                lines, damaged = batch
                needs_mending |= damaged or (bool(lines) and path != self.path)
                yield self._rows(lines)
                if len(lines) > _MANY_LINES:
                    # A long record lives for ever and has no cycles, so collecting would only stall frames.
                    gc.freeze()
            needs_mending |= tail.replaced
            tail.replaced = False
        if needs_mending:
            self._folder.write_soon(self._mend)
        self.check()

    def check(self) -> None:
        """Has the copies mended if they differ in size or there are strays. It reads none of them."""
        stamps = [stamp_of(path) for path in self._copies()]
        if stamps != self._checked and not self._unwritten:
            self._checked = stamps
            if len(stamps) > 2 or stamps[0][1] != stamps[1][1]:
                self._folder.write_soon(self._mend)

    def find(self, text: bytes) -> Iterator[Json]:
        """The lines that contain the text, the last of each copy first, reading no more than is asked for."""
        yield from (json.loads(line) for line in reversed(self._unwritten.copy()) if text in line)
        for path in self._copies():
            try:
                for line in _lines_with(text, path):
                    if is_sound(line, path):
                        yield from self._rows([line])
                    else:
                        self._folder.write_soon(self._mend)
            except OSError:
                self._folder.write_soon(self._mend)

    def merge(self, home: Path) -> int:
        """Adds the lines of its namesake in another data folder, and returns how many were new."""
        path, added = home / self.path.name, []
        others = [path, backup_of(path), *stray_copies(path)]
        self._folder.write_soon(lambda: added.append(mend(self._folder, self.path, others)))
        self._folder.flush()
        if not added:
            raise UserError(tr("Cannot write {file}, so the merge is not finished", file=self.path))
        return added[0]

    def _copies(self) -> list[Path]:
        return [self.path, self._mirror, *stray_copies(self.path)]

    def _next_batch(self, tail: Tail) -> tuple[list[bytes], bool] | None:
        """The new sound lines, and whether any was damaged."""
        seen = self._seen
        try:
            if (lines := tail.next_lines()) is None:
                return None
            new = [line for line in dict.fromkeys(lines) if hash(line) not in seen]
            sound = [line for line in new if is_sound(line, tail.path)]
            damaged = len(sound) < len(new)
        except OSError:
            sound, damaged = [], True
        if damaged and tail.path == self.path and not self._awaited_mending:
            # Mending puts what was lost back in its place, and a streak depends on the order.
            self._awaited_mending = True
            self._folder.write_soon(self._mend)
            self._folder.flush()
            tail.rewind()
            return [], False
        seen.update(map(hash, sound))
        return sound, damaged

    def _rows(self, lines: list[bytes]) -> list[Json]:
        rows = json.loads(b"[%s]" % b",".join(lines))
        ours = [row for row in rows if row.get("format", FORMAT) == FORMAT]
        if len(ours) < len(rows):
            self._folder.tell(
                tr("{file} has entries from a newer release. They are kept, unread.", file=self.path.name)
            )
        return ours

    def _mend(self) -> None:
        mend(self._folder, self.path)

    def _write(self) -> None:
        if not (lines := self._unwritten.copy()):
            return
        for path in (self.path, self._mirror):
            append_lines(path, b"".join(lines))
        with self._guard:
            del self._unwritten[: len(lines)]
        self._folder.back_up_soon(self._make_durable)

    def _make_durable(self) -> None:
        for path in (self.path, self._mirror):
            make_durable(path)


def _lines_with(text: bytes, path: Path) -> Iterator[bytes]:
    with open_lines(path) as file:
        end, rest = file.seek(0, 2), b""
        while end:
            start = file.seek(max(0, end - _SEARCH_BYTES))
            data = file.read(end - start) + rest
            rest, _, data = data.partition(b"\n") if start else (b"", b"", data)
            if text in data:
                yield from (line.strip() for line in reversed(data.splitlines()) if text in line)
            end = start
