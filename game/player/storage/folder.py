"""The player's folder: its writers, its notices and its shelf of damaged files."""

import atexit
import threading
import time
import zlib
from contextlib import suppress
from pathlib import Path

from game.content.files.errors import printable
from game.content.language import tr
from game.player.storage.files import cause_of, replace_file
from game.player.storage.writer import Job, Writer

CATCH_UP_SECONDS = 0.006
_BACKUP_REST_SECONDS = 1.0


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

    def write_journals(self) -> None:
        """For a job that is about to replace or delete a save, whose result must reach the disk first."""
        for job in self.journal_jobs:
            with suppress(OSError):  # The journal's own turn reports this.
                job()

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

    def set_aside(self, path: Path, data: bytes | None) -> None:
        """Keep a copy of `data`, or move the file itself if it could not be read. For writers' jobs."""
        mark = f"{time.time_ns():x}" if data is None else f"{zlib.crc32(data):08x}"
        kept = self.aside / f"{time.strftime('%Y-%m-%d')}-{mark}-{path.name}"
        if data is None:
            self.aside.mkdir(exist_ok=True)
            path.rename(kept)
        else:
            replace_file(kept, data, durable=True)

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
