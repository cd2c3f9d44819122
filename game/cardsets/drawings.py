"""Pictures of the SVG files in players' themes, drawn in the worker and kept."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from game.cardsets.limits import MAX_DRAWING_SECONDS
from game.cardsets.vector import Box, draw_svg, framed
from game.cardsets.worker import Worker, WorkerLostError
from game.content.files.errors import DataError, printable
from game.engine.errors import UserError

KEPT_BYTES = 64 * 1024 * 1024
_PNG_END = b"IEND\xaeB`\x82"


class Drawings:
    """Draws each document once. With a folder, later runs need not start the worker at all."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._hopeless: dict[tuple[Path, int], str] = {}
        self._pruned: set[Path] = set()

    def png(
        self,
        markup: str,
        frame: Box,
        transform: str,
        size: tuple[int, int],
        source: Path,
        folder: Path | None,
    ) -> bytes:
        document = framed(markup, frame, transform, size)
        if folder is None:
            return self._draw(document, source)
        path = folder / f"{hashlib.blake2b(document.encode(), digest_size=16).hexdigest()}.png"
        with suppress(OSError):
            if (kept := path.read_bytes()).endswith(_PNG_END):
                os.utime(path)
                return kept
        picture = self._draw(document, source)
        with suppress(OSError):  # Without the copy, it is only drawn again.
            folder.mkdir(parents=True, exist_ok=True)
            self._prune(folder)
            path.write_bytes(picture)
        return picture

    def _draw(self, document: str, source: Path) -> bytes:
        # A file that has cost one wait must not cost another at each size.
        version = (source, _changed_at(source))
        if version not in self._hopeless:
            try:
                return self._worker.call(draw_svg, document, source, seconds=MAX_DRAWING_SECONDS)
            except WorkerLostError as error:
                self._hopeless[version] = str(error)
            except UserError as error:
                raise DataError(source, "", str(error).removeprefix(f"{printable(source)}: ")) from None
        raise DataError(source, "", self._hopeless[version])

    def _prune(self, folder: Path) -> None:
        """Once in a run, drops the pictures that were used longest ago."""
        if folder not in self._pruned:
            self._pruned.add(folder)
            room = KEPT_BYTES
            for path in sorted(folder.glob("*.png"), key=_changed_at, reverse=True):
                room -= path.stat().st_size
                if room < 0:
                    path.unlink()


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


DRAWINGS = Drawings()
