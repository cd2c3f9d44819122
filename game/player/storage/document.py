"""One JSON file that is replaced whole, with its last good copy beside it."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.content.errors import DataError
from game.content.limits import MAX_DOCUMENT_BYTES
from game.player.storage.encoding import Json, NewerFormatError, decode, encode
from game.player.storage.files import cause_of, read_existing, remove_file, replace_file
from game.player.storage.folder import Folder, backup_of

T = TypeVar("T")


class OutdatedError(DataError):
    """Undamaged, but no longer of use. Its cause is a whole sentence for the player."""


class _Change(NamedTuple):
    fields: Json | None
    """None deletes the file."""
    merge: bool = False


class Document:
    """No method raises for a bad file or disk: the player gets a notice instead.

    Changes are written in the background, so values that were handed over must not be altered afterwards.
    """

    def __init__(self, folder: Folder, path: Path, sealed: bool = False) -> None:
        self.path = path
        self._backup = backup_of(path)
        self._folder, self._sealed = folder, sealed
        self._guard = threading.Lock()
        self._unwritten: _Change | None = None
        self._written: bytes | None = None
        self._rejected: set[bytes] = set()
        self._last_seen: bytes | None = None

    def read(self, parse: Callable[[Json], T]) -> T | None:
        """None if there is nothing usable. `parse` rejects the contents by raising DataError."""
        change = self._unwritten
        if change is None or change.merge:
            changes = (change and change.fields) or {}
            found = self._read_stored(lambda fields: parse(fields | changes))
            return parse(changes) if found is None and changes else found
        try:
            return None if change.fields is None else parse(change.fields)
        except DataError:
            self._folder.flush()
            return None if self._unwritten else self._read_stored(parse)

    def changed_elsewhere(self) -> bool:
        """Whether another copy of the game has changed the file since this one last read or wrote it."""
        if self._unwritten is not None:
            return False
        try:
            return read_existing(self.path, MAX_DOCUMENT_BYTES) != self._last_seen
        except OSError:
            return False

    def write(self, fields: Mapping[str, object]) -> None:
        self._folder.catch_up()
        self._submit(_Change(dict(fields)))

    def update(self, changes: Mapping[str, object]) -> None:
        """Change these keys and keep the rest, even those that another copy of the game has just written."""
        self._submit(_Change(dict(changes), merge=True))

    def delete(self) -> None:
        self._submit(_Change(None))

    def _submit(self, change: _Change) -> None:
        with self._guard:
            if change.merge and (earlier := self._unwritten):
                change = _Change((earlier.fields or {}) | (change.fields or {}), earlier.merge)
            self._unwritten = change
        self._folder.write_soon(self._write)

    def _read_stored(self, parse: Callable[[Json], T]) -> T | None:
        try:
            # A missing file was deleted on purpose, so its backup is not brought back.
            found = self._load(self.path, parse)
            return None if found is None else found[1]
        except NewerFormatError:
            self._tell_newer()
            return None
        except DataError as error:
            return self._recover(error, parse)

    def _recover(self, error: DataError, parse: Callable[[Json], T]) -> T | None:
        found = None
        with suppress(DataError):
            found = self._load(self._backup, parse)
        self._tell_set_aside(error, recovered=found is not None)
        with self._guard:
            if self._unwritten is None or self._unwritten.merge:
                changes = (self._unwritten and self._unwritten.fields) or {}
                self._unwritten = _Change((found[0] if found else {}) | changes or None)
        self._folder.write_soon(self._write)
        return None if found is None else found[1]

    def _load(self, path: Path, parse: Callable[[Json], T]) -> tuple[Json, T] | None:
        try:
            data = read_existing(path, MAX_DOCUMENT_BYTES)
        except OSError as error:
            raise DataError(path, "", f"cannot be read ({cause_of(error)})") from None
        if path == self.path:
            self._last_seen = data
        if data is None:
            return None
        fields = decode(data, path)
        try:
            return fields, parse(fields)
        except DataError:
            self._rejected.add(data)
            raise

    def _write(self) -> None:
        if (change := self._unwritten) is None:
            return
        self._folder.write_journals()
        try:
            kept = self._kept_fields() if change.merge else {}
            self._make_way(self.path)
        except NewerFormatError:
            self._tell_newer()
            return
        data = None if change.fields is None else encode(kept | change.fields, self._sealed)
        _put(self.path, data, durable=False)
        with self._guard:
            self._written = self._last_seen = data
            if self._unwritten is change:
                self._unwritten = None
        self._folder.back_up_soon(self._write_backup)

    def _write_backup(self) -> None:
        with suppress(NewerFormatError):
            self._make_way(self._backup)
            _put(self._backup, self._written, durable=True)

    def _kept_fields(self) -> Json:
        for path in (self.path, self._backup):
            with suppress(DataError):
                found = self._load(path, dict)
                return {} if found is None else found[0]
        return {}

    def _make_way(self, path: Path) -> None:
        """Nothing is overwritten unseen: a damaged file is set aside, and a newer release's raises."""
        data = None
        try:
            data = read_existing(path, MAX_DOCUMENT_BYTES)
            if data is None or (data == self._written and data not in self._rejected):
                return
            if data not in self._rejected:
                decode(data, path)
                return
        except NewerFormatError:
            raise
        except (OSError, DataError) as error:
            if path == self.path:
                cause = error if isinstance(error, DataError) else DataError(path, "", cause_of(error))
                self._tell_set_aside(cause, recovered=False)
        self._folder.set_aside(path, data)

    def _tell_set_aside(self, error: DataError, recovered: bool) -> None:
        if isinstance(error, OutdatedError):
            notice = error.cause
        else:
            detail = ": ".join(part for part in (error.field, error.cause) if part)
            notice = f"{self.path.name} was damaged ({detail})."
        notice += " The last good copy is in use." * recovered
        self._folder.tell(
            f"{notice} The old file is kept in {self._folder.aside}.", topic=f"aside {self.path}"
        )

    def _tell_newer(self) -> None:
        self._folder.tell(
            f"{self.path} is from a newer release. It is left as it is, and nothing is saved over it."
        )


def _put(path: Path, data: bytes | None, durable: bool) -> None:
    if data is None:
        remove_file(path)
    else:
        replace_file(path, data, durable)
