"""The files of everything in progress."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.content.files.errors import DataError
from game.content.files.limits import MAX_DOCUMENT_BYTES
from game.player.storage.document import Document
from game.player.storage.encoding import Json, decode, encode
from game.player.storage.files import read_existing
from game.player.storage.folder import Folder, may_be_copy

T = TypeVar("T")

SPARE = "~"


def spare_mark(fields: Json) -> str:
    """The same on every machine, so that two which adopt one conflict copy make one spare of it."""
    return f"{SPARE}{zlib.crc32(encode(fields, sealed=True)) % 16**6:06x}"


class Shelf:
    """The saves of one data folder, named by their paths in it without ".json". Each is open only once."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._documents: dict[str, Document] = {}
        self._held: dict[str, Json | None] = {}
        self._looked_at: dict[str, set[str]] = {}

    def document(self, name: str) -> Document:
        if name not in self._documents:
            self._documents[name] = Document(self.folder, self.folder.home / f"{name}.json", sealed=True)
        return self._documents[name]

    def starting_with(self, start: str) -> list[str]:
        """The names on disk, with those that are still to be written or that have been deleted."""
        directory = start[: start.rfind("/") + 1]
        on_disk = (directory + file[:-5] for file in self._files(directory) if file.endswith(".json"))
        return sorted(name for name in {*on_disk, *self._documents} if name.startswith(start))

    def new_files(self, directory: str, containing: str = "") -> Iterator[tuple[Path, Json]]:
        """The sound files that have appeared since the same question was last asked, backups aside."""
        files = {file for file in self._files(directory) if containing in file and ".bak" not in file}
        before = self._looked_at.get(f"{directory}/{containing}", set())
        self._looked_at[f"{directory}/{containing}"] = files
        for path in (self.folder.home / directory / file for file in sorted(files - before)):
            with suppress(OSError, DataError):
                yield path, decode(read_existing(path, MAX_DOCUMENT_BYTES) or b"", path)

    def read(self, name: str, parse: Callable[[Json], T]) -> T | None:
        found = self.document(name).read(lambda fields: (parse(fields), fields))
        self._held[name] = found and found[1]
        return found and found[0]

    def held(self, name: str) -> Json | None:
        """Whatever is saved there now, by this copy of the game or another."""
        if name not in self._held or self.document(name).changed_elsewhere():
            self.read(name, dict)
        return self._held[name]

    def write(self, name: str, fields: Json) -> None:
        before, self._held[name] = self._held.get(name), fields
        self.document(name).write(fields, ends=before is not None and before.get("id") != fields.get("id"))

    def delete(self, name: str) -> None:
        self._held[name] = None
        self.document(name).delete()

    def move(self, path: Path, name: str, fields: Json) -> None:
        """Saves a stray file's fields under a name, and then sets the file aside."""
        self.write(name, fields)
        self.folder.set_aside_soon(path, once=lambda: self.document(name).is_written)
        self.folder.flush()

    def _files(self, directory: str) -> list[str]:
        try:
            return list(filter(may_be_copy, os.listdir(self.folder.home / directory)))  # noqa: PTH208
        except OSError:
            return []
