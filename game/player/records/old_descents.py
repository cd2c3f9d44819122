"""The finished Descents of release 2.0, which kept them in descent/finished.json."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from game.content.files.errors import DataError
from game.content.files.limits import MAX_DOCUMENT_BYTES
from game.player.storage.encoding import Json, decode
from game.player.storage.files import read_existing
from game.player.storage.folder import backup_of, stray_copies
from game.player.storage.lines import stamp_of

KIND = "descent"
_BATCH = 50
_DAY_SECONDS = 86_400


class OldDescents:
    """Reads the file, its backup and its stray copies, run by run, and changes none of them."""

    def __init__(self, home: Path) -> None:
        self._path = home / "descent" / "finished.json"
        self._read: dict[Path, tuple[int, int, int]] = {}
        self._waiting: list[tuple[int, tuple[str, object]]] = []

    def news(self, known: list[Json]) -> Iterator[list[Json]]:
        """The fields of entries for the runs that are not among those known, a few at a time."""
        yield from self._batches()
        for path in (self._path, backup_of(self._path), *stray_copies(self._path)):
            if (stamp := stamp_of(path)) != self._read.get(path) and stamp[1]:
                self._read[path], ids = stamp, {str(each.get("id")) for each in known}
                self._waiting = [each for each in enumerate(_runs(path).items()) if each[1][0] not in ids]
                yield []
                yield from self._batches()

    def _batches(self) -> Iterator[list[Json]]:
        while self._waiting:
            some, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            yield [entry for place, (key, run) in some if (entry := _entry(key, run, place))]


def _runs(path: Path) -> Json:
    with suppress(OSError, DataError):
        return decode(read_existing(path, MAX_DOCUMENT_BYTES) or b"{}", path)
    return {}


def _entry(key: str, run: object, place: int) -> Json | None:
    """Only the date of a run is known, so its place in the file orders those of one day."""
    if isinstance(run, dict):
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            at = (date.fromisoformat(run["day"]) - date(1970, 1, 1)).days * _DAY_SECONDS + place / 1000
            return run | {"id": key, "at": at, "charms": run.get("charms", "").split()}
    return None
