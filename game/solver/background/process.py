"""The solver's own process. A thread does all the starting, sending and waiting, so callers never wait.

The process has low priority, starts on first need, and is replaced if it dies. It ends when the game's end of
its pipe closes, even after a kill.
"""

import threading
import time
from collections.abc import Callable
from enum import IntEnum
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from game.solver.background.worker import Pipe, serve

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

_LOOK_UP_SECONDS = 0.01
"""How often a running job is checked for having been cancelled or outranked."""
_MAX_DEATHS = 3
_HEAVY_IMPORTS = ("pickle", "socket", "subprocess", "tempfile", "multiprocessing.connection")


class Priority(IntEnum):
    """A job gives way to a higher one, and starts again afterwards."""

    SPARE_TIME = 0
    ADVICE = 1
    AWAITED = 2


class Job(Generic[T]):
    def __init__(self, task: tuple[Callable[..., T], tuple[object, ...], float], priority: Priority) -> None:
        self.task = task
        self.priority = priority
        self.deaths = 0
        self.cancelled = False
        self.done = False
        self.result: T | None = None
        """Still None when done if the job was cancelled, or the process kept dying."""

    def cancel(self) -> None:
        self.cancelled = True


class SolverProcess:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._jobs: list[Job[Any]] = []
        self._closed = False
        self._thread: threading.Thread | None = None
        self._process: BaseProcess | None = None
        self._pipe: Pipe | None = None

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def submit(
        self, function: Callable[..., T], *arguments: object, seconds: float, priority: Priority
    ) -> Job[T]:
        """Run `function(*arguments, budget)`, which must return soon after its budget is spent."""
        job = Job((function, arguments, seconds), priority)
        with self._changed:
            if self._closed:
                job.done = True
                return job
            self._jobs.append(job)
            self._changed.notify()
        if self._thread is None:
            self._thread = threading.Thread(target=self._dispatch, name="solver", daemon=True)
            self._thread.start()
        return job

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        if self._thread:
            self._thread.join()

    def _dispatch(self) -> None:
        while job := self._await_job():
            try:
                self._run(job)
            except (EOFError, OSError):
                self._stop()
                job.deaths += 1
                job.done = job.deaths >= _MAX_DEATHS
        self._stop()
        for job in self._jobs:
            job.done = True

    def _await_job(self) -> Job[Any] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._most_urgent())
            return self._most_urgent()

    def _most_urgent(self) -> Job[Any] | None:
        with self._changed:
            for job in self._jobs:
                job.done = job.done or job.cancelled
            self._jobs = [job for job in self._jobs if not job.done]
            return None if self._closed else max(self._jobs, key=lambda job: job.priority, default=None)

    def _run(self, job: Job[Any]) -> None:
        pipe = self._pipe or self._start()
        pipe.send(job.task)
        interrupted = False
        while not pipe.poll(_LOOK_UP_SECONDS):
            if self._closed:
                return
            if not interrupted and self._most_urgent() is not job:
                pipe.send(None)
                interrupted = True
        result = pipe.recv()
        if not interrupted:
            job.result, job.done = result, True

    def _start(self) -> Pipe:
        # Importing holds the interpreter's lock, and all at once this would take a whole frame.
        for module in _HEAVY_IMPORTS:
            import_module(module)
            time.sleep(_LOOK_UP_SECONDS)
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=serve, args=(theirs,), name="solver", daemon=True)
            process.start()
        self._process, self._pipe = process, cast(Pipe, ours)
        return self._pipe

    def _stop(self) -> None:
        process, pipe = self._process, self._pipe
        self._process = self._pipe = None
        if process and pipe:
            process.kill()
            process.join()
            pipe.close()
