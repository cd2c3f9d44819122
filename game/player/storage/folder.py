"""The player's folder: its writers, its notices and its shelf of damaged files."""

import atexit
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

from game.content.files.errors import printable
from game.content.language import tr
from game.player.storage.files import cause_of, move_file, replace_file
from game.player.storage.writer import Job, Writer

CATCH_UP_SECONDS = 0.006
_BACKUP_REST_SECONDS = 1.0
_UNFINISHED = (".tmp", ".part", ".partial", ".!sync", "~")


class Folder:
    """A write that the system has accepted survives a kill, and takes a fraction of a millisecond.

    Only one that has reached the disk survives a power cut, and that can take many frames. So files are
    written at once by one thread, and their last good copies are forced to disk by another.
    """

    def __init__(self, home: Path) -> None:
        self.home = home
        self.aside = home / "set-aside"
        self._files = Writer(home / ".files.lock", self._cannot_write)
        self._backups = Writer(home / ".backups.lock", self._cannot_write, _BACKUP_REST_SECONDS)
        self.journal_jobs: list[Job] = []
        self._guard = threading.Lock()
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._flushes_at_exit = False

    def catch_up(self) -> None:
        """Call before handing over a change, so that even in a burst a kill costs only the newest one."""
        self._files.catch_up(CATCH_UP_SECONDS)

    def write_soon(self, job: Job) -> None:
        if not self._flushes_at_exit:
            self._flushes_at_exit = True
            atexit.register(self.flush)
        self._files.submit(job)

    def write_journals(self, must: bool) -> None:
        """For a job that is about to change a save. If it `must` wait for their results, failure raises."""
        for job in self.journal_jobs:
            try:
                job()
            except OSError:
                if must:
                    raise

    def back_up_soon(self, job: Job) -> None:
        self._backups.submit(job)

    def flush(self) -> None:
        self._files.flush()
        self._backups.flush()

    def close(self) -> None:
        self._files.close()
        self._backups.close()
        self._flushes_at_exit = False
        atexit.unregister(self.flush)

    def tell(self, notice: str, topic: str = "") -> None:
        """Each topic is told once; a notice without one is its own topic."""
        with self._guard:
            if (topic or notice) not in self._told:
                self._told.add(topic or notice)
                self._notices.append(printable(notice))

    def take_notices(self) -> list[str]:
        with self._guard:
            notices, self._notices = self._notices, []
        return notices

    def set_aside(self, path: Path, move: bool = False) -> None:
        """Keeps a copy of the file, or moves it. For writers' jobs."""
        # The same file gets the same name, so that a job which is tried again leaves no litter.
        mark = path.lstat().st_mtime_ns + path.lstat().st_size
        kept = self.aside / f"{time.strftime('%Y-%m-%d')}-{mark:x}-{path.name}"
        if move:
            self.aside.mkdir(exist_ok=True)
            move_file(path, kept)
        else:
            with path.open("rb") as file:
                replace_file(kept, file, durable=True)

    def set_aside_soon(self, path: Path, once: Callable[[], bool] = lambda: True) -> None:
        """Moves a file whose contents are, or will then be, held elsewhere."""

        def move() -> None:
            if path.exists() and once():
                self.set_aside(path, move=True)

        self.write_soon(move)

    def where_kept(self) -> str:
        """The sentence that ends a notice about a file that was set aside."""
        return tr("The old file is kept in {folder}.", folder=self.aside)

    def _cannot_write(self, error: Exception) -> None:
        notice = tr(
            "Cannot save to {folder} ({cause}). You can play on; saving resumes when it can.",
            folder=self.home,
            cause=cause_of(error),
        )
        self.tell(notice, topic="cannot write")


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def stray_copies(path: Path) -> list[Path]:
    """The files beside it that have its name within theirs, as the conflict copies of sync tools do."""
    try:
        names = sorted(set(os.listdir(path.parent)) - {path.name, backup_of(path).name})  # noqa: PTH208
    except OSError:
        return []
    alike = (name for name in names if path.stem in name.lower() and path.suffix in name.lower())
    return [path.with_name(name) for name in alike if may_be_copy(name)]


def may_be_copy(name: str) -> bool:
    """Whether it names one of the game's JSON files, and not one that is still being written."""
    return ".json" in name.lower() and name[0] not in ".~" and not name.endswith(_UNFINISHED)
