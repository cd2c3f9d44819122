"""One JSON file that is replaced whole, with its last good copy beside it."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.content.files.errors import DataError, cannot_read
from game.content.files.limits import MAX_DOCUMENT_BYTES
from game.content.language import running_text, tr
from game.player.storage.encoding import Json, MistypedError, NewerFormatError, decode, encode
from game.player.storage.files import TooLargeError, read_existing, remove_file, replace_file
from game.player.storage.folder import Folder, backup_of

T = TypeVar("T")
Edit = Callable[[Json], Json]


class OutdatedError(DataError):
    """Undamaged, but no longer of use. Its cause is a whole sentence for the player."""


class _Change(NamedTuple):
    """What is waiting to be written: new contents, or edits to whatever the file holds by then."""

    fields: Json | None
    """None deletes the file, unless there are edits."""
    edits: tuple[Edit, ...] = ()

    def applied_to(self, stored: Json | None) -> Json | None:
        if not self.edits:
            return self.fields
        return reduce(lambda fields, edit: edit(fields), self.edits, stored or {})


class Document:
    """No method raises for a bad file or disk: the player gets a notice instead.

    Changes are written in the background, so values that were handed over must not be altered afterwards.
    """

    def __init__(self, folder: Folder, path: Path, sealed: bool = False, typed: bool = False) -> None:
        """`typed` is for a file that people edit: one with a slip and no good copy is left to be mended."""
        self.path = path
        self._backup = backup_of(path)
        self._folder, self._sealed, self._typed = folder, sealed, typed
        self._guard = threading.Lock()
        self._unwritten: _Change | None = None
        self._ends = False
        self._written: bytes | None = None
        self._rejected: set[bytes] = set()
        self._last_seen: bytes | None = None

    def read(self, parse: Callable[[Json], T]) -> T | None:
        """None if there is nothing usable. `parse` rejects the contents by raising DataError."""
        change = self._unwritten
        if change is None:
            return self._read_stored(parse)
        if change.edits:
            found = self._read_stored(lambda fields: parse(change.applied_to(fields) or {}))
            return parse(change.applied_to(None) or {}) if found is None else found
        try:
            return None if change.fields is None else parse(change.fields)
        except DataError:
            self._folder.flush()
            return None if self._unwritten else self._read_stored(parse)

    @property
    def is_written(self) -> bool:
        return self._unwritten is None

    def changed_elsewhere(self) -> bool:
        """Whether another copy of the game has changed the file since this one last read or wrote it."""
        if self._unwritten is not None:
            return False
        try:
            return read_existing(self.path, MAX_DOCUMENT_BYTES) != self._last_seen
        except OSError:
            return False

    def write(self, fields: Mapping[str, object], ends: bool = False) -> None:
        """If it `ends` what the file holds, it waits until every earlier entry of a journal is on disk."""
        self._folder.catch_up()
        self._submit(_Change(dict(fields)), ends)

    def update(self, changes: Mapping[str, object]) -> None:
        """Change these keys and keep the rest, even those that another copy of the game has just written."""
        fields = dict(changes)
        self.edit(lambda stored: stored | fields)

    def edit(self, change: Edit) -> None:
        """`change` gets the file's latest fields. It runs on any thread, and perhaps more than once."""
        self._submit(_Change(None, (change,)))

    def delete(self) -> None:
        self._submit(_Change(None), ends=True)

    def _submit(self, change: _Change, ends: bool = False) -> None:
        with self._guard:
            self._ends |= ends
            if change.edits and (earlier := self._unwritten):
                change = (
                    _Change(None, earlier.edits + change.edits)
                    if earlier.edits
                    else _Change(change.applied_to(earlier.fields))
                )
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
        found = self._load_backup(parse)
        if found is None and self._awaits_mending(error):
            return None
        self._tell_set_aside(error, recovered=found is not None)
        fields = found[0] if found else None
        with self._guard:
            if self._unwritten is None:
                self._unwritten = _Change(fields or None)
            elif self._unwritten.edits:
                self._unwritten = _Change(self._unwritten.applied_to(fields))
        self._folder.write_soon(self._write)
        return None if found is None else found[1]

    def _load(self, path: Path, parse: Callable[[Json], T]) -> tuple[Json, T] | None:
        try:
            data = read_existing(path, MAX_DOCUMENT_BYTES)
        except OSError as error:
            raise _unreadable(path, error) from None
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
        self._folder.write_journals(must=self._ends)
        try:
            fields = change.applied_to(self._kept_fields() if change.edits else None)
            self._make_way(self.path)
        except NewerFormatError:
            self._tell_newer()
            return
        except MistypedError:
            return
        data = None if fields is None else encode(fields, self._sealed)
        _put(self.path, data, durable=False)
        with self._guard:
            self._written = self._last_seen = data
            if self._unwritten is change:
                self._unwritten, self._ends = None, False
            elif self._unwritten and self._unwritten.edits:
                self._unwritten = _Change(None, self._unwritten.edits[len(change.edits) :])
        self._folder.back_up_soon(self._write_backup)

    def _write_backup(self) -> None:
        with suppress(NewerFormatError):
            self._make_way(self._backup)
            _put(self._backup, self._written, durable=True)

    def _kept_fields(self) -> Json:
        """Raises MistypedError for a file that must be left as it is."""
        try:
            found = self._load(self.path, dict)
        except DataError as error:
            found = self._load_backup(dict)
            if found is None and self._awaits_mending(error):
                raise
        return {} if found is None else found[0]

    def _load_backup(self, parse: Callable[[Json], T]) -> tuple[Json, T] | None:
        with suppress(DataError):
            return self._load(self._backup, parse)
        return None

    def _awaits_mending(self, error: DataError) -> bool:
        """Whether the file is left for the player to mend. If so, the player is told."""
        if not (self._typed and isinstance(error, MistypedError)):
            return False
        advice = tr("Mend or delete the file. Until then the defaults are in use, and changes are not saved.")
        self._folder.tell(tr("{problem}. {advice}", problem=error, advice=advice), topic=f"mend {self.path}")
        return True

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
                cause = error if isinstance(error, DataError) else _unreadable(path, error)
                self._tell_set_aside(cause, recovered=False)
        self._folder.set_aside(path, move=data is None)

    def _tell_set_aside(self, error: DataError, recovered: bool) -> None:
        if isinstance(error, OutdatedError):
            sentences = [error.cause]
        else:
            detail = ": ".join(part for part in (error.field, error.cause) if part)
            sentences = [tr("{file} was damaged ({detail}).", file=self.path.name, detail=detail)]
        if recovered:
            sentences.append(tr("The last good copy is in use."))
        self._folder.tell(running_text([*sentences, self._folder.where_kept()]), topic=f"aside {self.path}")

    def _tell_newer(self) -> None:
        notice = tr(
            "{file} is from a newer release. It is left as it is, and nothing is saved over it.",
            file=self.path,
        )
        self._folder.tell(notice)


def _unreadable(path: Path, error: OSError) -> DataError:
    return (
        OutdatedError(path, "", str(error)) if isinstance(error, TooLargeError) else cannot_read(path, error)
    )


def _put(path: Path, data: bytes | None, durable: bool) -> None:
    if data is None:
        remove_file(path)
    else:
        replace_file(path, data, durable)
