"""Makes a journal and its mirror each hold every sound line of every copy, without reading any whole."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from game.content.language import running_text, tr
from game.player.storage.files import (
    TooLargeError,
    append_lines,
    cause_of,
    make_durable,
    move_file,
    replace_file,
)
from game.player.storage.folder import Folder, backup_of, stray_copies
from game.player.storage.lines import is_sound, open_lines, stamp_of

Place = tuple[BinaryIO, int, int]
_LINES_A_WRITE = 500


class _Copy:
    """Where a file has each of its sound lines, by the line's hash."""

    def __init__(self, path: Path, files: ExitStack) -> None:
        self.path = path
        self.places: dict[int, Place] = {}
        self.damaged = False
        self._tidy_size = 0
        self.error: OSError | None = None
        try:
            self._index(files.enter_context(open_lines(path)))
        except OSError as error:
            self.damaged, self.error = True, error

    @property
    def is_tidy(self) -> bool:
        """In UTF-8, with each line once. Tidy copies that hold the same lines have the same size."""
        return not self.damaged and stamp_of(self.path)[1] == self._tidy_size

    def _index(self, file: BinaryIO) -> None:
        offset = 0
        for row in file:
            for part in row.splitlines(keepends=True):
                if (line := part.strip()) and hash(line) not in self.places:
                    if is_sound(line, self.path):
                        self.places[hash(line)] = file, offset, len(part)
                        self._tidy_size += len(line) + 1
                    else:
                        self.damaged = True
                offset += len(part)


def mend(folder: Folder, path: Path, others: Iterable[Path] = ()) -> int:
    """For a writer's job. Stray copies are then set aside. Returns how many lines only `others` had."""
    with ExitStack() as files:
        main, mirror = _Copy(path, files), _Copy(backup_of(path), files)
        strays = [_Copy(each, files) for each in stray_copies(path)]
        places = _interleaved(main.places, mirror.places)
        if main.damaged or len(main.places) < len(places):
            _tell_lost(folder, main, mended=bool(mirror.places) and not mirror.damaged)
        for copy in strays:
            places |= copy.places
        own = len(places)
        for copy in (_Copy(each, files) for each in others):
            places |= copy.places
            if copy.damaged:
                folder.tell(tr("{file} is damaged. What could be read of it was added.", file=copy.path))
        rewritten = [copy for copy in (main, mirror) if not copy.is_tidy]
        for copy in rewritten:
            replace_file(_draft_of(copy.path), _lines(places.values()), durable=True)
        for copy in (main, mirror):
            if copy not in rewritten and len(copy.places) < len(places):
                for lines in _lines(place for key, place in places.items() if key not in copy.places):
                    append_lines(copy.path, lines)
                make_durable(copy.path)
    # Only now, since Windows will not replace or move a file that is open.
    for copy in rewritten:
        if copy.damaged:
            folder.set_aside(copy.path, move=copy.error is not None)
        move_file(_draft_of(copy.path), copy.path)
    for copy in strays:
        if copy.places:
            folder.set_aside(copy.path, move=True)
    return len(places) - own


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.mended")


def _lines(places: Iterable[Place]) -> Iterator[bytes]:
    def line(file: BinaryIO, offset: int, length: int) -> bytes:
        file.seek(offset)
        return file.read(length).strip() + b"\n"

    remaining = iter(places)
    while some := list(islice(remaining, _LINES_A_WRITE)):
        yield b"".join(line(*place) for place in some)


def _interleaved(ours: dict[int, Place], theirs: dict[int, Place]) -> dict[int, Place]:
    """Our lines, with each that only the other copy has in its place among those that both have."""
    before: dict[int, list[int]] = {}
    strays: list[int] = []
    for key in theirs:
        if key not in ours:
            strays.append(key)
        elif strays:
            before[key], strays = strays, []
    order = [each for key in ours for each in (*before.get(key, ()), key)] + strays
    return {key: ours.get(key) or theirs[key] for key in order}


def _tell_lost(folder: Folder, main: _Copy, mended: bool) -> None:
    sentences = [tr("{file} was damaged.", file=main.path.name)]
    if isinstance(main.error, TooLargeError):
        sentences = [str(main.error)]
    elif main.error:
        sentences = [tr("{file} was damaged ({detail}).", file=main.path.name, detail=cause_of(main.error))]
    if mended:
        sentences.append(tr("It has been mended from its last good copy."))
    else:
        sentences.append(tr("Every entry that could still be read is in use."))
    if main.damaged:
        sentences.append(folder.where_kept())
    folder.tell(running_text(sentences))
