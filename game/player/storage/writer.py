"""A background thread that runs writes in order, so that no frame waits for the disk."""

import threading
from collections.abc import Callable
from pathlib import Path

from game.player.storage.files import locked

Job = Callable[[], None]

FLUSH_SECONDS = 15.0
_LINGER_SECONDS = 20.0
_FRAME_SECONDS = 0.012
"""A write waits this long, unless awaited, so as not to slow the frame that shows its move."""


class Writer:
    """A job writes whatever is newest, so one that is already waiting is not queued twice.

    A job that fails is tried again after the next one that succeeds, and at every flush.
    """

    def __init__(self, lock_file: Path, on_failure: Callable[[Exception], None], rest: float = 0.0) -> None:
        self._lock_file, self._on_failure = lock_file, on_failure
        self._rest = rest
        """Seconds to let new jobs gather after each round."""
        self._changed = threading.Condition()
        self._waiting: dict[Job, None] = {}
        self._failed: dict[Job, None] = {}
        self._running = self._busy = self._stalled = self._closing = False
        self._awaited = 0

    def submit(self, job: Job) -> None:
        with self._changed:
            self._failed.pop(job, None)
            self._waiting[job] = None
            self._wake()

    def catch_up(self, seconds: float) -> None:
        """Wait briefly for earlier jobs. After one wait in vain, wait no more until they are done."""
        with self._changed:
            if not self._stalled:
                self._stalled = not self._await_idle(seconds)

    def flush(self) -> None:
        with self._changed:
            self._retry_failed()
            if self._waiting:
                self._wake()
            self._await_idle(FLUSH_SECONDS)

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._closing = True
            self._changed.notify_all()

    def _await_idle(self, seconds: float) -> bool:
        if self._is_idle():
            return True
        self._awaited += 1
        self._changed.notify_all()
        try:
            return self._changed.wait_for(self._is_idle, seconds)
        finally:
            self._awaited -= 1

    def _is_idle(self) -> bool:
        return not (self._waiting or self._busy)

    def _retry_failed(self) -> None:
        self._waiting, self._failed = self._failed | self._waiting, {}

    def _wake(self) -> None:
        if not self._running:
            self._running, self._closing = True, False
            threading.Thread(target=self._serve, name="writer", daemon=True).start()
        self._changed.notify_all()

    def _serve(self) -> None:
        while jobs := self._take_round():
            failed = [job for job in jobs if not self._attempt(job)]
            with self._changed:
                if not failed:
                    self._retry_failed()
                self._failed |= dict.fromkeys(failed)
                self._busy = False
                self._stalled = self._stalled and not self._is_idle()
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closing or (self._awaited and self._waiting), self._rest)

    def _take_round(self) -> list[Job]:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closing, _LINGER_SECONDS)
            self._changed.wait_for(lambda: self._awaited or self._closing, _FRAME_SECONDS)
            jobs, self._waiting = list(self._waiting), {}
            self._running = self._busy = bool(jobs)
            return jobs

    def _attempt(self, job: Job) -> bool:
        try:
            with locked(self._lock_file):
                job()
        except Exception as error:  # Whatever went wrong, later saves still need this thread.
            self._on_failure(error)
            return False
        return True
