"""One import, from the paths given to sets that wait in a scratch folder to be kept."""

import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.cardsets.found import Staged
from game.cardsets.limits import MAX_SILENT_SECONDS
from game.cardsets.shelf import Shelf, cannot_write
from game.cardsets.worker import Worker, WorkerLostError
from game.content.decks.deck import Deck
from game.content.files.errors import DataError
from game.content.files.leftovers import IMPORTING
from game.engine.errors import UserError

T = TypeVar("T")


class _CancelledError(Exception):
    pass


class Import:
    """`run` waits for the work and `start` does not. Either way, `close` must follow."""

    def __init__(
        self, sources: Sequence[Path], shelf: Shelf, decks: Iterable[Deck], takes_photo: bool = False
    ) -> None:
        """With `takes_photo`, a lone picture is prepared for the table or the back."""
        self._sources = [Path(os.path.abspath(each)) for each in sources]  # noqa: PTH100 (keeps a link's name)
        self._shelf, self._decks, self._takes_photo = shelf, {deck.id: deck for deck in decks}, takes_photo
        self.staged: list[Staged] = []
        self.photo: Path | None = None
        self.problems: list[str] = []
        self.name, self.count, self.share = "", (0, 0), 0.0
        """The set in hand, which of how many it is, and how much of the whole is done."""
        self.on_progress: Callable[[], None] = lambda: None
        self.done = False
        self.fault: Exception | None = None
        """What ended a started import unexpectedly, for its owner to raise."""
        self._worker, self._cancelled = Worker(), False
        self._thread: threading.Thread | None = None
        self._scratch: Path | None = None
        self._made_home = False

    def start(self) -> None:
        def work() -> None:
            try:
                self.run()
            except Exception as error:
                self.fault = error
            self.done = True

        self._thread = threading.Thread(target=work, name="import", daemon=True)
        self._thread.start()

    def run(self) -> None:
        # Imported here and in `_stage`, so that it is not the window's thread that waits for them.
        from game.cardsets.converting import convert_photo
        from game.cardsets.formats import PICTURES
        from game.cardsets.search import may_be_a_sheet

        try:
            scratch, first = self._make_scratch(), self._sources[0]
            alone = len(self._sources) == 1 and first.suffix.lower() in PICTURES and first.is_file()
            if self._takes_photo and alone and not may_be_a_sheet(first):
                self.photo = self._call(first, convert_photo, first, scratch)
            else:
                self._stage(scratch)
        except UserError as error:
            self.problems.append(str(error))
        except _CancelledError:
            pass
        finally:
            self._worker.close()

    def close(self, wait: bool = True) -> None:
        """Stops the work, and removes whatever was not kept. The program does not end until it has."""
        self._cancelled = True
        self._worker.interrupt()
        tidier = threading.Thread(target=self._tidy, name="import-tidier", daemon=False)
        tidier.start()
        if wait:
            tidier.join()

    def _stage(self, scratch: Path) -> None:
        from game.cardsets.converting import convert
        from game.cardsets.search import search

        findings = self._call(self._sources[0], search, self._sources, scratch, self._decks)
        self.problems += findings.problems
        for number, found in enumerate(findings.sets, 1):
            self.name, self.count = found.name, (number, len(findings.sets))
            folder = Shelf(scratch).folder / str(number)
            try:
                staged = self._call(
                    found.sheet or found.folder, convert, found, self._decks[found.deck], folder
                )
            except UserError as error:
                self.problems.append(findings.as_given(str(error)))
            else:
                self.staged.append(Staged(staged.cards, list(map(findings.as_given, staged.remarks))))

    def _call(self, source: Path, task: Callable[..., T], *arguments: object) -> T:
        self._report(0)
        try:
            return self._worker.call(task, *arguments, seconds=MAX_SILENT_SECONDS, report=self._report)
        except WorkerLostError as error:
            self._report(0)
            raise DataError(source, "", str(error)) from None

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise _CancelledError
        number, total = self.count
        self.share = (number - 1 + share) / total if total else share
        self.on_progress()

    def _make_scratch(self) -> Path:
        home = self._shelf.home
        try:
            self._made_home = not home.exists()
            home.mkdir(parents=True, exist_ok=True)
            self._scratch = Path(tempfile.mkdtemp(prefix=f"{IMPORTING}{os.getpid()}-", dir=home))
        except OSError as error:
            raise cannot_write(home, error) from None
        return self._scratch

    def _tidy(self) -> None:
        if self._thread:
            self._thread.join()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
        if self._made_home:
            with suppress(OSError):
                self._shelf.home.rmdir()
